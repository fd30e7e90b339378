package browsing

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/template"

	"go.yaml.in/yaml/v2"
	"k8s.io/client-go/util/jsonpath"

	"winnow/analyze/query/columns"
	"winnow/analyze/query/get"
	"winnow/analyze/render/terminal"
	"winnow/analyze/secret"
)

// Formats are the values of --output. Those that end in = take an argument.
var Formats = []string{"wide", "yaml", "json", "name", "jsonpath=", "jsonpath-as-json=", "custom-columns=", "go-template="}

// Layout holds the flags that shape a listing.
type Layout struct {
	Output                               string
	AllNamespaces, ShowLabels, NoHeaders bool
	ShowKind, ShowManagedFields          bool
	// ShowSource adds each object's file and line to a table.
	ShowSource bool
	// LabelColumns are labels that get a column each.
	LabelColumns []string

	indent      string
	ofOneObject bool
}

// Listing gives what prints a listing in that layout, and how much of each object it reads.
func (p *Printer) Listing(layout Layout) (write func(*get.Listing) error, detail get.Detail, err error) {
	format, argument, _ := strings.Cut(layout.Output, "=")
	p.managedFields = layout.ShowManagedFields
	if argument == "" && slices.Contains(Formats, format+"=") {
		return nil, 0, fmt.Errorf("--output: %s needs an argument: -o %[1]s=...", format) //nolint:staticcheck // the dots stand for the argument
	}
	switch format {
	case "", "wide":
		write, detail = func(found *get.Listing) error { p.tables(found, layout); return nil }, get.Columns
	case "name":
		write, detail = p.names, get.Names
	case "json":
		write = p.exact(p.writeJSON)
	case "yaml":
		write = p.exact(p.writeYAML)
	case "custom-columns":
		var custom []columns.Column
		custom, err = columns.Custom(argument)
		write = func(found *get.Listing) error {
			p.table(layout, custom, p.bodies(found.Objects(), true), found.Graph.CapturedAt)
			return nil
		}
	case "jsonpath", "jsonpath-as-json":
		path := jsonpath.New("jsonpath").AllowMissingKeys(true)
		path.EnableJSONOutput(format != "jsonpath")
		err, write = path.Parse(argument), p.templated(path.Execute)
	case "go-template":
		var parsed *template.Template
		parsed, err = template.New("go-template").Funcs(template.FuncMap{"base64decode": base64Decode}).Parse(argument)
		write = p.templated(parsed.Execute)
	default:
		err = fmt.Errorf("%q is not one of %s", layout.Output, strings.Join(Formats, ", "))
	}
	if err != nil {
		return nil, 0, fmt.Errorf("--output: %w", err)
	}
	return write, detail, nil
}

func base64Decode(text string) (string, error) {
	if text == secret.Mask {
		return text, nil
	}
	decoded, err := base64.StdEncoding.DecodeString(text)
	return string(decoded), err
}

// exact leaves the bytes alone for a file or a program, and makes them safe for a terminal.
func (p *Printer) exact(write func(io.Writer, *get.Listing) error) func(*get.Listing) error {
	return func(found *get.Listing) error {
		if !p.onTerminal {
			return write(p, found)
		}
		var text strings.Builder
		err := write(&text, found)
		p.print(terminal.SafeLines(text.String()))
		return err
	}
}

func list(items ...any) any {
	return map[string]any{"apiVersion": "v1", "items": append([]any{}, items...), "kind": "List", "metadata": map[string]any{"resourceVersion": ""}}
}

func (p *Printer) templated(execute func(io.Writer, any) error) func(*get.Listing) error {
	return p.exact(func(w io.Writer, found *get.Listing) error {
		var items []any
		for body := range p.bodies(found.Objects(), true) {
			items = append(items, body.Decode())
		}
		if found.Single {
			return execute(w, items[0])
		}
		return execute(w, list(items...))
	})
}

func (p *Printer) writeJSON(w io.Writer, found *get.Listing) error {
	return p.stream(w, found, ",\n        ", `"ITEM"`, func(value any, isItem bool) ([]byte, error) {
		var text bytes.Buffer
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false)
		if encoder.SetIndent("", "    "); isItem {
			encoder.SetIndent("        ", "    ")
		}
		err := encoder.Encode(value)
		if isItem {
			return bytes.TrimSpace(text.Bytes()), err
		}
		return text.Bytes(), err
	})
}

// writeYAML calls the encoder below sigs.k8s.io/yaml, whose detour through JSON doubles the time and fails on some control characters.
func (p *Printer) writeYAML(w io.Writer, found *get.Listing) error {
	return p.stream(w, found, "", "- ITEM\n", func(value any, isItem bool) ([]byte, error) {
		if isItem {
			value = []any{value}
		}
		return yaml.Marshal(value)
	})
}

// stream decodes one object at a time, so that a long list costs little memory.
// The objects take the place of marker, which is how the item "ITEM" is encoded.
func (p *Printer) stream(w io.Writer, found *get.Listing, separator, marker string, encode func(value any, isItem bool) ([]byte, error)) error {
	var frame []byte
	objects := found.Objects()
	if !found.Single {
		frame, _ = encode(list([]any{"ITEM"}[:min(1, len(objects))]...), false) // plain text always encodes
	}
	before, after, _ := strings.Cut(string(frame), marker)
	for _, object := range objects {
		value := p.MaskObject(object).Body.Decode()
		fields, _ := value.(map[string]any)
		if metadata, ok := fields["metadata"].(map[string]any); ok && !p.managedFields {
			delete(metadata, "managedFields")
		}
		text, err := encode(value, !found.Single)
		if err != nil {
			return fmt.Errorf("%s: %w", object.Key, err)
		}
		if _, err := fmt.Fprintf(w, "%s%s", before, text); err != nil {
			return err
		}
		before = separator
	}
	if len(objects) == 0 {
		after = before
	}
	_, err := io.WriteString(w, after)
	return err
}
