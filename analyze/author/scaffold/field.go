package scaffold

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"winnow/analyze/report"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// anyItem, in a path of keys, steps into a list.
const anyItem = "[]"

// fieldClues are for evidence that quotes some other field than a message, such as spec.paused.
func fieldClues(object *graph.Object, e report.Evidence, names map[string]bool) []clue {
	path, value := fieldAt(object.Body, e)
	if len(path) == 0 || path[len(path)-1] == anyItem || strings.Join(path, ".") == "metadata.name" {
		return nil
	}
	key, text := path[len(path)-1], value.Str()
	field := func(comparison string, sample any, other string) clue {
		return clue{
			basis: "the field " + strings.ReplaceAll(strings.Join(path, "."), "."+anyItem, anyItem), object: object, body: nested(path, sample),
			where: expression("self", path, "exists", comparison), nearKey: scalar(key), nearValue: scalar(sample), nearOther: other,
		}
	}
	switch assignment := key + ": " + text; {
	case secret.Text(assignment) != assignment:
	case value.Kind() == manifest.Bool:
		return []clue{field(fmt.Sprint(" == ", value.Bool()), value.Bool(), fmt.Sprint(!value.Bool()))}
	case value.Kind() == manifest.Int || value.Kind() == manifest.Float:
		number := int(value.Float())
		return []clue{field(fmt.Sprint(" >= ", number), number, fmt.Sprint(number-1))}
	case isWord(text) && !names[text] && key != "value" || text == "localhost":
		return []clue{field(" == "+celText(text), text, "other")}
	case key != "value" && path[0] != "data":
		said := field("", messageMark, "")
		said.message, said.text = text, expression("self", path, "map", "")
		return []clue{said, field("", example, `""`)}
	}
	return []clue{field("", example, `""`)}
}

// fieldAt finds the scalar that a piece of evidence quotes.
func fieldAt(value manifest.Value, e report.Evidence) ([]string, manifest.Value) {
	switch value.Kind() {
	case manifest.Map:
		for key, member := range value.Fields() {
			if path, found := fieldAt(member, e); found.Exists() {
				return append([]string{key}, path...), found
			}
		}
	case manifest.List:
		for item := range value.Items() {
			if path, found := fieldAt(item, e); found.Exists() {
				return append([]string{anyItem}, path...), found
			}
		}
	default:
		if place := value.Place(); place.File == e.File && place.Line == e.Line && value.Str() != "" && quotes(e.Quote, value.Str()) {
			return nil, value
		}
	}
	return nil, manifest.Value{}
}

// quotes tells apart the texts that stand on one line, as all do in compact JSON. A quote may be cut and masked, or have its key before it.
func quotes(quote, text string) bool {
	oneLine := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	pieces := strings.Split(strings.ReplaceAll(oneLine(quote), secret.Mask, "…"), "…")
	longest := slices.MaxFunc(pieces, func(a, b string) int { return len(a) - len(b) })
	return strings.Contains(oneLine(text), longest) || strings.Contains(longest, oneLine(text))
}

// expression reads a path from a variable, with a loop of the given macro for each list.
func expression(from string, path []string, macro, ending string) string {
	for i, key := range path {
		switch {
		case key == anyItem:
			item := "item" + strconv.Itoa(i)
			return fmt.Sprintf("%s.%s(%s, %s)", from, macro, item, expression(item, path[i+1:], macro, ending))
		case isWord(key):
			from += "." + key
		default:
			from += "[" + celText(key) + "]"
		}
	}
	return from + ending
}

// nested builds the least object that has a value at a path.
func nested(path []string, value any) fields {
	for i := len(path) - 1; i > 0; i-- {
		if path[i] == anyItem {
			value = []any{value}
		} else {
			value = fields{path[i]: value}
		}
	}
	return fields{path[0]: value}
}
