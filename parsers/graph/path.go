package graph

import (
	"fmt"
	"strings"

	"winnow/parsers/manifest"
)

// Path leads to fields of a manifest, through any lists on the way: status.conditions[type=Ready].reason, metadata.labels[a.io/b], status.details.*.message.
type Path []step

// step takes a field, or every field, or keeps the items whose field has a value.
type step struct {
	field, equals string
	filter        bool
}

// Field is a value with the map that holds it.
type Field struct {
	Name          string
	Value, Parent manifest.Value
}

// ParsePath reads a path.
func ParsePath(text string) (Path, error) {
	var path Path
	for rest := text; rest != "" || path == nil; {
		var s step
		closed := true
		if inner, bracketed := strings.CutPrefix(rest, "["); bracketed {
			inner, rest, closed = strings.Cut(inner, "]")
			s.field, s.equals, s.filter = strings.Cut(inner, "=")
		} else {
			end := strings.IndexAny(rest+".", ".[")
			s.field, rest = rest[:end], rest[end:]
		}
		if s.field == "" || !closed || rest == "." || strings.ContainsAny(s.field, " ]${}") {
			return nil, fmt.Errorf("%q is no path such as status.phase or metadata.labels[example.com/app]", text)
		}
		path, rest = append(path, s), strings.TrimPrefix(rest, ".")
	}
	return path, nil
}

// In returns the fields that the path leads to. A list at its end gives its items.
func (p Path) In(body manifest.Value) []Field {
	fields := []Field{{Value: body}}
	for _, s := range p {
		var next []Field
		for _, f := range fields {
			switch {
			case s.filter:
				if f.Value.Field(s.field).Str() == s.equals {
					next = append(next, f)
				}
			case s.field == "*":
				for name, value := range f.Value.Fields() {
					next = appendField(next, Field{name, value, f.Value})
				}
			default:
				next = appendField(next, Field{s.field, f.Value.Field(s.field), f.Value})
			}
		}
		fields = next
	}
	return fields
}

func appendField(fields []Field, f Field) []Field {
	switch f.Value.Kind() {
	case manifest.Null:
	case manifest.List:
		for item := range f.Value.Items() {
			fields = append(fields, Field{f.Name, item, f.Parent})
		}
	default:
		fields = append(fields, f)
	}
	return fields
}

// Form is a text with ${path} in it, to be filled from a manifest.
type Form struct {
	texts []string // one more than paths
	paths []Path
}

// ParseForm reads a form.
func ParseForm(text string) (Form, error) {
	var form Form
	for {
		before, rest, more := strings.Cut(text, "${")
		if form.texts = append(form.texts, before); !more {
			return form, nil
		}
		inner, after, closed := strings.Cut(rest, "}")
		if !closed {
			return form, fmt.Errorf("${%s lacks its }", rest)
		}
		path, err := ParsePath(inner)
		if err != nil {
			return form, err
		}
		form.paths, text = append(form.paths, path), after
	}
}

func (f Form) empty() bool { return len(f.paths) == 0 && strings.Join(f.texts, "") == "" }

// fill gives a text for each value of the last path, with the first value of the others; none if a path leads nowhere.
func (f Form) fill(body manifest.Value) []string {
	filled := f.texts[:min(1, len(f.texts))]
	for i, path := range f.paths {
		before := filled[0]
		filled = nil
		for _, field := range path.In(body) {
			if value := field.Value.Str(); value != "" {
				filled = append(filled, before+value+f.texts[i+1])
			}
		}
		if filled == nil {
			break
		}
	}
	return filled
}
