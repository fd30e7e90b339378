package signatures

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode fills a struct from a YAML file. Unlike the library's own decoding it
// gives every Text its position, and refuses an unknown key with a suggestion.
//
// Tags: "name", ",inline", "name,named" (a map whose keys become each item's
// Name, in order) and ",scalar" (the field that a bare scalar fills).
func Decode(file string, text io.Reader, into any) error {
	source, err := readSource(text)
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	return source.decodeFile(file, into)
}

// source is the text of a file.
type source string

func readSource(text io.Reader) (source, error) {
	read, err := io.ReadAll(transform.NewReader(text, unicode.BOMOverride(transform.Nop)))
	return source(strings.ReplaceAll(string(read), "\r\n", "\n")), err
}

func (s source) decodeFile(file string, into any) error {
	decoder := yaml.NewDecoder(strings.NewReader(string(s)))
	var document, extra yaml.Node
	if err := decoder.Decode(&document); err != nil {
		return syntaxError(file, err)
	}
	switch err := decoder.Decode(&extra); {
	case err != nil && !errors.Is(err, io.EOF):
		return syntaxError(file, err)
	case err == nil && extra.Content[0].Tag != "!!null":
		return Position{file, extra.Line, 1, ""}.Errorf("a file holds one YAML document")
	}
	return s.decode(document.Content[0], reflect.ValueOf(into).Elem(), Position{File: file})
}

func syntaxError(file string, err error) error {
	at := Position{File: file, Line: 1, Column: 1}
	if errors.Is(err, io.EOF) {
		return at.Errorf("the file is empty")
	}
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	if _, scanErr := fmt.Sscanf(message, "line %d:", &at.Line); scanErr == nil {
		_, message, _ = strings.Cut(message, ": ")
	}
	return at.Errorf("not valid YAML: %s", message)
}

type structLayout struct {
	fields map[string][]int
	named  map[string]bool
	scalar []int
}

var layouts sync.Map

func layoutOf(t reflect.Type) *structLayout {
	if cached, ok := layouts.Load(t); ok {
		layout, _ := cached.(*structLayout)
		return layout
	}
	layout := &structLayout{fields: map[string][]int{}, named: map[string]bool{}}
	for _, field := range reflect.VisibleFields(t) {
		name, option, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if option == "scalar" {
			layout.scalar = field.Index
		}
		if name != "" {
			layout.fields[name], layout.named[name] = field.Index, option == "named"
		}
	}
	layouts.Store(t, layout)
	return layout
}

func (t *Text) text() *Text { return t }

func (p *Position) position() *Position { return p }

func (s source) decode(node *yaml.Node, into reflect.Value, at Position) error {
	at.Line, at.Column = node.Line, node.Column
	if node.Kind == yaml.AliasNode {
		return at.Errorf("YAML aliases are not supported")
	}
	if target, ok := into.Addr().Interface().(interface{ text() *Text }); ok {
		return s.decodeText(node, target.text(), at)
	}
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return s.decode(node, into.Elem(), at)
	case reflect.Slice:
		return s.decodeList(node, into, at)
	case reflect.Struct:
		return s.decodeStruct(node, into, at)
	}
	if node.Decode(into.Addr().Interface()) != nil {
		return at.Errorf("expected %s", map[reflect.Kind]string{
			reflect.Int: "a whole number", reflect.Bool: "true or false", reflect.String: "text", reflect.Map: "a map of texts",
		}[into.Kind()])
	}
	return nil
}

func (s source) decodeText(node *yaml.Node, into *Text, at Position) error {
	text := Text{Value: strings.TrimRight(node.Value, "\n"), Position: at, file: string(s)}
	switch {
	case node.Kind != yaml.ScalarNode:
		return at.Errorf("expected text; quote a value that starts with [ or {, or holds \": \"")
	case node.Style&yaml.TaggedStyle != 0 || strings.HasPrefix(node.Tag, "!") && !strings.HasPrefix(node.Tag, "!!"):
		return at.Errorf("YAML reads a leading ! as a tag; quote the value")
	case node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 && text.Set():
		text.Line, text.Column = at.Line+1, 1
	case node.Style == yaml.SingleQuotedStyle:
		text.Column, text.quote = at.Column+1, '\''
	case node.Style == yaml.DoubleQuotedStyle:
		text.Column, text.quote = at.Column+1, '"'
	}
	*into = text
	return nil
}

// decodeList takes a single item for a list of one.
func (s source) decodeList(node *yaml.Node, into reflect.Value, at Position) error {
	items := node.Content
	if node.Kind != yaml.SequenceNode {
		items = []*yaml.Node{node}
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		itemAt := at
		if node.Kind == yaml.SequenceNode {
			itemAt.Field = fmt.Sprintf("%s[%d]", at.Field, i)
		}
		if err := s.decode(item, into.Index(i), itemAt); err != nil {
			return err
		}
	}
	return nil
}

func (s source) decodeStruct(node *yaml.Node, into reflect.Value, at Position) error {
	layout := layoutOf(into.Type())
	if target, ok := into.Addr().Interface().(interface{ position() *Position }); ok {
		*target.position() = at
	}
	if layout.scalar != nil && (node.Kind != yaml.MappingNode || len(layout.fields) == 0) {
		return s.decode(node, into.FieldByIndex(layout.scalar), at)
	}
	return eachMember(node, at, func(name string, value *yaml.Node, at Position) error {
		index, ok := layout.fields[name]
		switch {
		case !ok:
			return at.Errorf("unknown field%s", DidYouMean(name, slices.Sorted(maps.Keys(layout.fields))))
		case layout.named[name]:
			return s.decodeNamed(value, into.FieldByIndex(index), at)
		}
		return s.decode(value, into.FieldByIndex(index), at)
	})
}

func (s source) decodeNamed(node *yaml.Node, into reflect.Value, at Position) error {
	return eachMember(node, at, func(name string, value *yaml.Node, at Position) error {
		item := reflect.New(into.Type().Elem()).Elem()
		item.FieldByName("Name").SetString(name)
		err := s.decode(value, item, at)
		into.Set(reflect.Append(into, item))
		return err
	})
}

func eachMember(node *yaml.Node, at Position, visit func(name string, value *yaml.Node, at Position) error) error {
	if node.Kind != yaml.MappingNode {
		return at.Errorf("expected a map of fields")
	}
	var seen []string
	for pair := range slices.Chunk(node.Content, 2) {
		key := pair[0]
		keyAt := Position{at.File, key.Line, key.Column, strings.TrimPrefix(at.Field+"."+key.Value, ".")}
		if slices.Contains(seen, key.Value) {
			return keyAt.Errorf("given twice")
		}
		seen = append(seen, key.Value)
		if err := visit(key.Value, pair[1], keyAt); err != nil {
			return err
		}
	}
	return nil
}
