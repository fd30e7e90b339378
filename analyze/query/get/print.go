package get

import (
	"bufio"
	"bytes"
	"cmp"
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
	"winnow/analyze/render/terminal"
	"winnow/analyze/secret"
)

// Formats are the values of --output. Those that end in = take an argument.
var Formats = []string{"wide", "yaml", "json", "name", "jsonpath=", "custom-columns=", "go-template="}

type printer func(io.Writer, result) error

func (r Request) printer() (printer, error) {
	format, argument, _ := strings.Cut(r.Output, "=")
	if argument == "" && slices.Contains(Formats, format+"=") {
		return nil, fmt.Errorf("--output: %s needs an argument: -o %[1]s=...", format) //nolint:staticcheck // the dots stand for the argument
	}
	var err error
	var write printer
	switch format {
	case "", "wide":
		write = r.writeTables
	case "name":
		write = writeNames
	case "json":
		write = exact(writeJSON)
	case "yaml":
		write = exact(writeYAML)
	case "custom-columns":
		var custom []columns.Column
		custom, err = columns.Custom(argument)
		write = func(w io.Writer, found result) error {
			return r.writeTable(w, found, found.objects(), custom)
		}
	case "jsonpath":
		path := jsonpath.New("jsonpath").AllowMissingKeys(true)
		err, write = path.Parse(argument), templated(path.Execute)
	case "go-template":
		var parsed *template.Template
		parsed, err = template.New("go-template").Funcs(template.FuncMap{"base64decode": base64Decode}).Parse(argument)
		write = templated(parsed.Execute)
	default:
		err = fmt.Errorf("%q is not one of %s", r.Output, strings.Join(Formats, ", "))
	}
	if err != nil {
		return nil, fmt.Errorf("--output: %w", err)
	}
	return write, nil
}

func base64Decode(text string) (string, error) {
	if text == secret.Mask {
		return text, nil
	}
	decoded, err := base64.StdEncoding.DecodeString(text)
	return string(decoded), err
}

// exact leaves the bytes alone for a file or a program, and makes them safe for a terminal.
func exact(write printer) printer {
	return func(w io.Writer, found result) error {
		if !terminal.IsTerminal(w) {
			out := bufio.NewWriter(w)
			return cmp.Or(write(out, found), out.Flush())
		}
		var text strings.Builder
		if err := write(&text, found); err != nil {
			return err
		}
		_, err := io.WriteString(w, terminal.SafeLines(text.String()))
		return err
	}
}

func templated(execute func(io.Writer, any) error) printer {
	return exact(func(w io.Writer, found result) error {
		items := []any{}
		for _, object := range found.objects() {
			items = append(items, found.MaskObject(object).Body.Decode())
		}
		if found.single {
			return execute(w, items[0])
		}
		return execute(w, map[string]any{"apiVersion": "v1", "items": items, "kind": "List", "metadata": map[string]any{"resourceVersion": ""}})
	})
}

// writeJSON and writeYAML decode one object at a time, so that a long list costs little memory.
// Their writer keeps its first error.
func writeJSON(w io.Writer, found result) error {
	var item bytes.Buffer
	encoder := json.NewEncoder(&item)
	encoder.SetEscapeHTML(false)
	before, indent, after := "{\n    \"apiVersion\": \"v1\",\n    \"items\": [", "        ",
		"],\n    \"kind\": \"List\",\n    \"metadata\": {\n        \"resourceVersion\": \"\"\n    }\n}\n"
	objects, separator := found.objects(), "\n"+indent
	if found.single {
		before, indent, separator, after = "", "", "", "\n"
	} else if len(objects) > 0 {
		after = "\n    " + after
	}
	encoder.SetIndent(indent, "    ")
	_, _ = io.WriteString(w, before)
	for _, object := range objects {
		item.Reset()
		if err := encoder.Encode(found.MaskObject(object).Body.Decode()); err != nil {
			return fmt.Errorf("%s: %w", object.Key, err)
		}
		if _, err := fmt.Fprintf(w, "%s%s", separator, bytes.TrimSpace(item.Bytes())); err != nil {
			return err
		}
		separator = ",\n" + indent
	}
	_, err := io.WriteString(w, after)
	return err
}

func writeYAML(w io.Writer, found result) error {
	objects := found.objects()
	before, after := "apiVersion: v1\nitems:\n", "kind: List\nmetadata:\n  resourceVersion: \"\"\n"
	if found.single {
		before, after = "", ""
	} else if len(objects) == 0 {
		before = "apiVersion: v1\nitems: []\n"
	}
	_, _ = io.WriteString(w, before)
	for _, object := range objects {
		value := found.MaskObject(object).Body.Decode()
		if !found.single {
			value = []any{value}
		}
		text, err := yaml.Marshal(value)
		if err != nil {
			return fmt.Errorf("%s: %w", object.Key, err)
		}
		if _, err := w.Write(text); err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, after)
	return err
}
