package manifest

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
	sigsyaml "sigs.k8s.io/yaml"
)

func descendants(v Value) []Value {
	all := []Value{v}
	v.children(func(_ string, child Value) bool {
		all = append(all, descendants(child)...)
		return true
	})
	return all
}

// listing lists the kind, text, line and keys of every value.
func listing(root Value) []string {
	var lines []string
	for _, v := range descendants(root) {
		line := fmt.Sprintf("%d: kind %d %q", v.Place().Line, v.Kind(), v.Str())
		for name := range v.Fields() {
			line += fmt.Sprintf(" %q@%d", name, v.Field(name).Place().Line)
		}
		lines = append(lines, line)
	}
	return lines
}

var awkwardText = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"a", "name", " ", " ", "\n", "\t", ": ", ":", "- ", "#", " #", "'", `"`, `\`, "&x", "*x", "***", "!", "|", ">", "? ", "---",
	"{", "}", "[", "]", ",", "é", "<", "null", "yes", "1", "0x1f", "1e3", ".5", "2024-04-18T13:39:02Z", "items",
	"a sentence long enough that a few of them are folded over lines",
}), 0, 8), func(parts []string) string { return strings.Join(parts, "") })

func anyMap(depth int) *rapid.Generator[map[string]any] {
	// sigs.k8s.io/yaml writes the key "<<" bare, which reads back as a merge.
	return rapid.MapOfN(awkwardText.Filter(func(key string) bool { return key != "<<" }), anyValue(depth), 0, 4)
}

func anyValue(depth int) *rapid.Generator[any] {
	choices := []*rapid.Generator[any]{
		awkwardText.AsAny(), awkwardText.AsAny(), rapid.Int64().AsAny(), rapid.SampledFrom([]any{nil, true, false, 1.5, -2.5e-9}),
	}
	if depth > 0 {
		choices = append(choices, anyMap(depth-1).AsAny(), anyMap(depth-1).AsAny(), rapid.SliceOfN(anyValue(depth-1), 0, 3).AsAny())
	}
	return rapid.OneOf(choices...)
}

func TestCutAgreesWithLibrary(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	objects := rapid.SliceOfN(anyMap(3), 1, 4)
	rapid.Check(t, func(t *rapid.T) {
		want := map[string]any{"kind": "List", rapid.SampledFrom([]string{"items", "spec"}).Draw(t, "key"): objects.Draw(t, "objects")}
		asJSON, _ := json.MarshalIndent(want, "", "  ")
		asYAML, err := sigsyaml.Marshal(want)
		if err != nil {
			t.Skip(err)
		}
		for _, text := range []string{string(asYAML), strings.ReplaceAll(string(asYAML), "\n", "\r\n"), string(asJSON)} {
			documents, problems := Parse([]byte(text), Place{Line: 1})
			if len(documents) != 1 || len(problems) != 0 {
				t.Fatalf("problems %v in\n%s", problems, text)
			}
			root := documents[0].Root
			if root.Field("kind").form == tree {
				t.Fatalf("not cut:\n%s", text)
			}
			if got, _ := json.MarshalIndent(root.Decode(), "", "  "); string(got) != string(asJSON) {
				t.Fatalf("got %s from\n%s", got, text)
			}
			decoded, err := decode(text, Place{Line: 1})
			if err != nil {
				t.Fatal(err)
			}
			if cut, library := listing(root), listing(decoded); !slices.Equal(cut, library) {
				t.Fatalf("cut %q\nlibrary %q\n%s", cut, library, text)
			}
			checkOmitting(t, root, decoded)
		}
	})
}

// checkOmitting omits the same values on both routes, and compares what is left.
func checkOmitting(t *rapid.T, cut, decoded Value) {
	ofCut, ofDecoded := descendants(cut), descendants(decoded)
	index := rapid.IntRange(1, len(ofCut)-1)
	i, j := index.Draw(t, "omit"), index.Draw(t, "omit")
	cut, decoded = cut.Detach(ofCut[i], ofCut[j]), decoded.Detach(ofDecoded[i], ofDecoded[j])
	if !reflect.DeepEqual(cut.Decode(), decoded.Decode()) {
		t.Fatalf("cut %v\nlibrary %v", cut.Decode(), decoded.Decode())
	}
	ofDecoded = descendants(decoded)
	for i, v := range descendants(cut) {
		if v.Exists() && v.Place() != ofDecoded[i].Place() {
			t.Fatalf("%v moved from %v to %v", v.Decode(), ofDecoded[i].Place(), v.Place())
		}
		for word := range strings.FieldsSeq(v.Str()) {
			if !cut.MayContain(word) {
				t.Fatalf("MayContain(%q) is false", word)
			}
		}
	}
}

func TestLiteralBlocksReadAsTheLibraryReadsThem(t *testing.T) {
	random, simple := rand.New(rand.NewPCG(7, 7)), 0
	lines := []string{"  a\n", "  b: c\n", "    d\n", "\n", " \n", "  \n", "     \n", "  \te\n", "\t\n", " # f\n", "  # g\n", "  é\n", "  h \r\n", "  i", "  "}
	for range 20_000 {
		raw := []string{"|\n", "|-\n", "|+\n", "|2\n"}[random.IntN(4)]
		for range random.IntN(5) {
			raw += lines[random.IntN(len(lines))]
		}
		if got, ok := literalText(raw, 0); ok {
			simple++
			if want, err := decode("- "+raw, Place{}); err != nil || want.Index(0).Str() != got {
				t.Fatalf("%q read as %q, and by the library as %q (%v)", raw, got, want.Index(0).Str(), err)
			}
		}
	}
	if simple < 1000 {
		t.Errorf("only %d blocks were read without the library", simple)
	}
}
