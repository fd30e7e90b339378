package signatures_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"winnow/signatures"
)

const (
	signatureSchema = "../docs/schemas/signature.schema.json"
	testsSchema     = "../docs/schemas/signature-tests.schema.json"
)

// described says where the schemas describe each struct. The empty name is the whole file.
var described = map[string]map[string]any{
	signatureSchema: {
		"": signatures.Signature{}, "versions": signatures.Versions{}, "lookup": signatures.Lookup{}, "containers": signatures.Containers{},
		"source": signatures.LogSource{}, "variant": signatures.Variant{}, "step": signatures.Step{}, "collect": signatures.Collect{},
		"kind": signatures.Kind{}, "state": signatures.State{}, "link": signatures.Link{}, "routine": signatures.Routine{},
	},
	testsSchema: {"": signatures.TestFile{}, "log": signatures.TestLog{}, "test": signatures.Test{}, "expectation": signatures.Expectation{}},
}

func fieldsOf(value any) []string {
	var names []string
	for _, field := range reflect.VisibleFields(reflect.TypeOf(value)) {
		if name, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); name != "" {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestTheSchemasHaveTheFieldsOfTheStructs(t *testing.T) {
	type node struct {
		Properties map[string]any
		Defs       map[string]node `json:"$defs"`
	}
	for path, structs := range described {
		var root node
		if err := json.Unmarshal(read(t, path), &root); err != nil {
			t.Fatal(err)
		}
		root.Defs[""] = root
		for name, value := range structs {
			if diff := cmp.Diff(fieldsOf(value), slices.Sorted(maps.Keys(root.Defs[name].Properties))); diff != "" {
				t.Errorf("%s, %T (-struct +schema):\n%s", path, value, diff)
			}
		}
	}
}

func TestTheReferenceNamesEveryField(t *testing.T) {
	var inTables []string
	for line := range strings.Lines(string(read(t, "../docs/signatures.md")) + string(read(t, "../docs/packs.md"))) {
		if strings.HasPrefix(line, "|") {
			inTables = append(inTables, regexp.MustCompile("`[^`]+`").FindAllString(line, -1)...)
		}
	}
	for _, structs := range described {
		for _, value := range structs {
			for _, name := range fieldsOf(value) {
				if !slices.Contains(inTables, "`"+name+"`") {
					t.Errorf("no table in docs/signatures.md names the field %s of %T", name, value)
				}
			}
		}
	}
}

func validator(t *testing.T, path string) func(text []byte) error {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile(path)
	if err != nil {
		t.Fatal(err)
	}
	return func(text []byte) error {
		var tree yaml.Node
		if err := yaml.Unmarshal(text, &tree); err != nil {
			return err
		}
		return schema.Validate(plain(tree.Content[0]))
	}
}

// plain reads YAML as an editor does: keys and dates are text.
func plain(node *yaml.Node) any {
	switch node.Kind {
	case yaml.MappingNode:
		members := map[string]any{}
		for pair := range slices.Chunk(node.Content, 2) {
			members[pair[0].Value] = plain(pair[1])
		}
		return members
	case yaml.SequenceNode:
		items := []any{}
		for _, item := range node.Content {
			items = append(items, plain(item))
		}
		return items
	default:
		var value any = node.Value
		if node.Tag != "!!timestamp" {
			_ = node.Decode(&value) // any scalar fits
		}
		return value
	}
}

func TestEveryBuiltInFileFitsItsSchema(t *testing.T) {
	for glob, path := range map[string]string{"*/*.yaml": signatureSchema, "*/tests/*.yaml": testsSchema} {
		files, _ := filepath.Glob(glob)
		if len(files) == 0 {
			t.Fatalf("no file matches %s", glob)
		}
		validate := validator(t, path)
		for _, file := range files {
			if err := validate(read(t, file)); err != nil {
				t.Errorf("%s: %v", file, err)
			}
		}
	}
}

func TestTheSchemaAndTheLoaderAgree(t *testing.T) {
	validate := validator(t, signatureSchema)
	edited := func(old, replacement string) string { return strings.Replace(sound, old, replacement, 1) }
	for text, valid := range map[string]bool{
		sound: true, "version: 1\ndisables: olm.*": true, "version: 1\ndisables: olm.*\nid: a.b": false,
		edited("severity", "severty"): false, edited("error", "eror"): false, edited("each: Pod\n", ""): false,
		edited("shop.locked", "shop..locked"): false, edited("- text", "- command"): false, sound + "recognises: x": false,
		sound + "with: {a: {text: b}}": false, sound + "with: {a: {text: b, match: c}, d: 1}": true, sound + "collect: {missing: a}": false,
	} {
		_, loading := signatures.Read("f", bytes.NewReader([]byte(text)))
		if validating := validate([]byte(text)); (loading == nil) != valid || (validating == nil) != valid {
			t.Errorf("%s\nloader: %v\nschema: %v", text, loading, validating)
		}
	}
}
