package secret

import (
	"encoding/json"
	"slices"
	"strings"

	"winnow/parsers/manifest"
)

// File masks a file, or a run of its lines, and keeps every line in its place.
// Beyond Text, it knows what only the file's name or the structure of a manifest gives away.
func File(path, text string) string {
	if IsSecretFile("/"+strings.TrimSuffix(path, ".gz")) && !isHarmless(text) {
		return hideLines(text, []Span{{0, len(text), Secret}})
	}
	if MayBeManifest(text) {
		text = maskManifests(text)
	}
	return hideLines(text, Find(text))
}

// MayBeManifest says that File must see the text whole, since what makes a value secret may stand far from it.
func MayBeManifest(text string) bool {
	return slices.ContainsFunc([]string{"apiVersion", "kind:", `"kind"`, `"ignition"`, "ignition:"}, func(key string) bool { return strings.Contains(text, key) })
}

// hideLines leaves the breaks and the indentation of the lines in a span.
func hideLines(text string, spans []Span) string {
	var pieces []Span
	for _, span := range spans {
		at := span.Start
		for line := range strings.Lines(text[span.Start:span.End]) {
			if content := strings.TrimSpace(line); content != "" {
				start := at + strings.Index(line, content)
				pieces = append(pieces, Span{start, start + len(content), span.Kind})
			}
			at += len(line)
		}
	}
	return hide(text, pieces, 0, len(text))
}

func maskManifests(text string) string {
	documents, _ := manifest.Parse([]byte(text), manifest.Place{Line: 1})
	lines := strings.SplitAfter(text, "\n")
	for _, document := range documents {
		roots, kind := document.Items, strings.TrimSuffix(document.Root.Field("kind").Str(), "List")
		if !document.IsList {
			roots = []manifest.Value{document.Root}
		}
		for _, root := range roots {
			if masked, changed := maskMap(kind, root); changed {
				transfer(root, masked, lines)
			}
		}
	}
	return strings.Join(lines, "")
}

// transfer masks in the lines what was masked in the value that they spell.
func transfer(value, masked manifest.Value, lines []string) {
	switch value.Kind() {
	case manifest.Map:
		for name, child := range value.Fields() {
			transfer(child, masked.Field(name), lines)
		}
	case manifest.List:
		items := slices.Collect(masked.Items())
		for i, item := range slices.Collect(value.Items()) {
			if i < len(items) {
				transfer(item, items[i], lines)
			}
		}
	default:
		if first := value.Place().Line - 1; value.Str() != masked.Str() && first >= 0 && first < len(lines) {
			maskScalar(value.Str(), masked.Str(), lines[first:])
		}
	}
}

// maskScalar takes the lines from the one on which the scalar starts. What it cannot find there as written, it masks whole.
func maskScalar(text, masked string, lines []string) {
	quoted := func(s string) string {
		encoded, _ := json.Marshal(s) // a string cannot fail
		return string(encoded)
	}
	if strings.Contains(lines[0], quoted(text)) {
		lines[0] = strings.ReplaceAll(lines[0], quoted(text), quoted(masked))
		return
	}
	if at := strings.LastIndex(lines[0], text); at >= 0 && !strings.Contains(text, "\n") {
		lines[0] = lines[0][:at] + masked + lines[0][at+len(text):]
		return
	}
	indent := func(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
	content := strings.TrimLeft(lines[0], " -")
	_, rest, keyed := strings.Cut(content, ": ")
	depth := indent(lines[0])
	if keyed {
		depth = len(lines[0]) - len(content)
	} else {
		rest = content
	}
	shown := map[string]bool{}
	for line := range strings.Lines(masked) {
		shown[strings.TrimSpace(line)] = true
	}
	// The scalar may start on a line of its own, below its key.
	inside := strings.HasPrefix(strings.TrimSpace(text), strings.TrimSpace(lines[0]))
	if inside {
		depth = indent(lines[0]) - 1
	} else if strings.Trim(rest, "|>+-0123456789 \r\n") != "" {
		lines[0] = hideLines(lines[0], []Span{{len(lines[0]) - len(rest), len(lines[0]), Secret}})
	}
	for i, line := range lines {
		switch trimmed := strings.TrimSpace(line); {
		case i == 0 && !inside, trimmed == "":
		case indent(line) <= depth:
			return
		case !shown[trimmed]:
			lines[i] = hideLines(line, []Span{{0, len(line), Secret}})
		}
	}
}
