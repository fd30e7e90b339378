package assistant

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/spf13/pflag"
)

// Tool is a command, with all that a client may give it. Any other argument is refused.
type Tool struct {
	Name, Description string
	// Words stand for the command's positional arguments, in order.
	Words []Word
	Flags []*pflag.Flag
	// Outputs, if set, are the only values of --output.
	Outputs []string
	// Always are flags of every call.
	Always []string
}

// Word is a positional argument.
type Word struct {
	Name, About    string
	Many, Required bool
}

// fromLine pages through any tool's output.
const fromLine = "from_line"

// exitUsage is the status of a question that could not be asked.
const exitUsage = 2

func argumentName(flag *pflag.Flag) string { return strings.ReplaceAll(flag.Name, "-", "_") }

func (t Tool) schema() *jsonschema.Schema {
	schema := &jsonschema.Schema{
		Type: "object", AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}},
		Properties: map[string]*jsonschema.Schema{
			fromLine: {Type: "integer", Minimum: new(1.0), Maximum: new(1e12), Description: "start at this line of the output, to read on after a cut"},
		},
	}
	for _, word := range t.Words {
		if schema.Properties[word.Name] = textSchema(word.About, word.Many); word.Required {
			schema.Required = append(schema.Required, word.Name)
		}
	}
	for _, flag := range t.Flags {
		_, about := pflag.UnquoteUsage(flag)
		_, many := flag.Value.(pflag.SliceValue)
		property := textSchema(about, many)
		switch {
		case flag.Value.Type() == "bool":
			property.Type = "boolean"
		case flag.Value.Type() == "int":
			property.Type = "integer"
		case flag.Name == "output" && t.Outputs != nil:
			property.Description = "the format; without it, a table"
			for _, format := range t.Outputs {
				property.Enum = append(property.Enum, format)
			}
		}
		schema.Properties[argumentName(flag)] = property
	}
	return schema
}

func textSchema(about string, many bool) *jsonschema.Schema {
	if many {
		return &jsonschema.Schema{Type: "array", Items: &jsonschema.Schema{Type: "string"}, Description: about}
	}
	return &jsonschema.Schema{Type: "string", Description: about}
}

// commandLine joins each value to its flag, and puts the words after "--", so that no value can pass for a flag.
func (t Tool) commandLine(given map[string]any) []string {
	line := append([]string{t.Name}, t.Always...)
	for _, flag := range t.Flags {
		for _, value := range texts(given[argumentName(flag)]) {
			line = append(line, "--"+flag.Name+"="+value)
		}
	}
	line = append(line, "--")
	for _, word := range t.Words {
		line = append(line, texts(given[word.Name])...)
	}
	return line
}

// texts spells a value that the schema has admitted.
func texts(value any) (all []string) {
	switch value := value.(type) {
	case nil:
	case []any:
		for _, item := range value {
			all = append(all, texts(item)...)
		}
	case float64:
		all = append(all, strconv.FormatFloat(value, 'f', -1, 64))
	default:
		all = append(all, fmt.Sprint(value))
	}
	return all
}

func (t Tool) call(ctx context.Context, run Runner, given map[string]any) (text string, failed bool) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	first, _ := given[fromLine].(float64)
	output, notes := &page{first: max(1, int(first)), room: mostOutput, full: stop}, &page{first: 1, room: mostNotes, full: func() {}}
	status := run(ctx, t.commandLine(given), output, notes)
	return reply(output, notes, status, t.narrowers()), status == exitUsage && !output.cut
}

func (t Tool) narrowers() (names []string) {
	for _, word := range t.Words {
		names = append(names, word.Name)
	}
	for _, flag := range t.Flags {
		names = append(names, argumentName(flag))
	}
	return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(widening, name) })
}

// widening are the arguments that make no reply shorter.
var widening = []string{"all", "all_containers", "previous", "timestamps", "show_labels", "show_managed_fields", "sort_by", "ignore_case", "fixed_strings", "context"}
