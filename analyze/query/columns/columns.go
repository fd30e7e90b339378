// Package columns gives the columns that oc prints for a kind.
package columns

import (
	"cmp"
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Column is one column of a listing.
type Column struct {
	Header string
	// Wide columns are shown only with -o wide.
	Wide bool
	Cell func(body manifest.Value, capturedAt time.Time) string
}

// An unindented line names kinds, and the lines below it their columns: "HEADER: template", with + before a wide one.
// NAME comes first unless it is listed. A template holds text and "{PATH FUNCTION ?DEFAULT}", of which the last two are optional.
// The function, from cells, is applied to each value at the path, and # counts the values.
//
//go:embed columns.txt
var table string

// usual holds the templates of the headers that stand alone.
var usual = map[string]string{
	"NAME":       "{metadata.name}",
	"AGE":        "{metadata.creationTimestamp age ?<unknown>}",
	"CONTAINERS": "{spec.template.spec.containers.name}",
	"IMAGES":     "{spec.template.spec.containers.image}",
	"SELECTOR":   "{spec.selector selector ?<none>}",
}

var builtIn = sync.OnceValue(func() map[string][]string {
	lines := map[string][]string{}
	var kinds []string
	for line := range strings.Lines(table) {
		if line[0] != ' ' {
			kinds = strings.Fields(line)
			continue
		}
		for _, kind := range kinds {
			lines[kind] = append(lines[kind], strings.TrimSpace(line))
		}
	}
	return lines
})

// BuiltIn says that the columns of a kind are known without its CRD.
func BuiltIn(kind graph.GroupKind) bool {
	return builtIn()[kind.String()] != nil || !strings.Contains(kind.Group, ".")
}

// For gives the columns of an object's kind: the built-in ones, else those of its CRD, else its name and age.
func For(g *graph.Graph, object *graph.Object) []Column {
	columns := Parse(builtIn()[object.GroupKind.String()]...)
	if slices.ContainsFunc(columns, func(c Column) bool { return c.Header == "NAME" }) {
		return columns
	}
	if columns == nil {
		columns = printerColumns(g, object)
	}
	if columns == nil {
		columns = Parse("AGE")
	}
	return slices.Insert(columns, 0, parse("NAME"))
}

// Parse reads columns that are written as those of the built-in table are.
func Parse(lines ...string) (columns []Column) {
	for _, line := range lines {
		columns = append(columns, parse(line))
	}
	return columns
}

func parse(line string) Column {
	line, wide := strings.CutPrefix(line, "+")
	header, template, _ := strings.Cut(line, ": ")
	var parts []cell
	for rest := cmp.Or(template, usual[header]); rest != ""; {
		text, field, _ := strings.Cut(rest, "{")
		field, rest, _ = strings.Cut(field, "}")
		parts = append(parts, func(manifest.Value, time.Time) string { return text }, parseField(field))
	}
	return Column{header, wide, func(body manifest.Value, now time.Time) (text string) {
		for _, part := range parts {
			text += part(body, now)
		}
		return text
	}}
}

func parseField(field string) cell {
	field, fallback, _ := strings.Cut(field, " ?")
	path, function, _ := strings.Cut(field, " ")
	if function == "#" {
		return func(body manifest.Value, _ time.Time) string { return strconv.Itoa(len(At(body, path))) }
	}
	show := cells[function]
	return func(body manifest.Value, now time.Time) string {
		return cmp.Or(showEach(At(body, path), show, now), fallback)
	}
}

// showEach joins the texts of the values that have one.
func showEach(values []manifest.Value, show cell, now time.Time) string {
	texts := make([]string, 0, 8)
	for _, value := range values {
		if text := show(value, now); text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, ",")
}
