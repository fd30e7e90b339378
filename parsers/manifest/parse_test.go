package manifest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func parseOne(t testing.TB, text string) Document {
	t.Helper()
	documents, problems := Parse([]byte(text), Place{File: "f", Line: 1})
	if len(documents) != 1 || len(problems) != 0 || !documents[0].Whole {
		t.Fatalf("%q: %d documents, problems %v", text, len(documents), problems)
	}
	return documents[0]
}

func names(documents []Document) string {
	var found []string
	for _, document := range documents {
		items := document.Items
		if !document.IsList {
			items = []Value{document.Root}
		}
		for _, item := range items {
			found = append(found, item.Get("metadata", "name").Str())
		}
	}
	return strings.Join(found, " ")
}

func yamlItem(name string) string { return "- metadata:\n    name: " + name + "\n" }

func jsonItem(name string) string {
	return "    {\n      \"metadata\": {\"name\": \"" + name + "\"}\n    }"
}

const (
	yamlHead = "apiVersion: v1\nitems:\n"
	yamlTail = "kind: List\n"
	jsonHead = "{\n  \"items\": [\n"
	jsonTail = "\n  ],\n  \"kind\": \"List\"\n}\n"
)

var parseCases = []struct {
	name, text, items string
	// problemLine is 0 if nothing is lost.
	problemLine int
}{
	{"list", "---\n" + yamlHead + yamlItem("a") + yamlItem("b") + yamlTail, "a b", 0},
	{"null items", "apiVersion: v1\nitems: null\n" + yamlTail, "", 0},
	{"empty items without kind", "apiVersion: v1\nitems: []", "", 0},
	{"indented by hand", "# note\nkind: List\nitems:\n  # first\n  - metadata:\n      name: a # why\n\n  -\n    metadata: {name: b}", "a b", 0},
	{"documents", "%YAML 1.1\n---\nmetadata:\n  name: a\n...\n--- # next\n---\nmetadata:\n  name: b\n--- {metadata: {name: c}}\n", "a b c", 0},
	{"joined without a marker", yamlHead + yamlItem("a") + yamlTail + yamlHead + yamlItem("b") + yamlTail, "a b", 0},
	{"joined, with anchors", "apiVersion: &v v1\nmetadata: {name: a}\napiVersion: v1\nmetadata: {name: b}\n", "a b", 0},
	{"braces at the margin", "kind: Pod\nmetadata: {name: a}\nnote: 'x\n{}'\n", "a", 0},
	{"top-level sequence", yamlItem("a") + yamlItem("b"), "a b", 0},
	{"anchors across items", yamlHead + "- metadata: &m\n    name: a\n- metadata:\n    <<: *m\n    uid: *****\n" + yamlTail, "a a", 0},
	{"byte order mark", "\ufeffmetadata:\n  name: a\n", "a", 0},
	{"flow like JSON", "{\"metadata\": {name: a}}\n", "a", 0},
	{"cut mid-line", yamlHead + yamlItem("a") + yamlItem("b") + "  status: Runn", "a", 7},
	{"cut in a key", yamlHead + yamlItem("a") + yamlItem("b") + "  stat", "a", 7},
	{"cut before a name", yamlHead + yamlItem("a") + "- kind: Pod\n", "a", 5},
	{"cut in a quote", yamlHead + yamlItem("a") + yamlItem("b") + "  note: 'half\n", "a", 7},
	{"cut after the items", yamlHead + yamlItem("a") + "kin", "a", 5},
	{"cut before the items", yamlHead, "", 2},
	{"broken item", yamlHead + yamlItem("a") + yamlItem("[HOST]:80") + yamlItem("c") + yamlTail, "a c", 5},
	{"open quote", yamlHead + yamlItem("a") + yamlItem(`"b`) + yamlItem(`"c"`) + yamlTail, "a c", 6},
	{"stray line", yamlHead + yamlItem("a") + "-----SCRUBBED\n" + yamlItem("b") + yamlTail, "a b", 5},
	{"garbage", "apiVersion: v1\nitems:\n- {kind: \"ConfigMap\n\t: [", "", 4},
	{"broken document", "metadata:\n  name: a\n---\nmetadata:\n  name: 'b\n---\nmetadata:\n  name: c\n", "a c", 5},
	{"JSON list", jsonHead + jsonItem("a") + ",\n" + jsonItem("b") + jsonTail, "a b", 0},
	{"JSON after warnings", "Warning: old API\n[WARN] slow\n[\n" + jsonItem("a") + "]", "a", 0},
	{"JSON stream", `{"metadata":{"name":"a"}}{"metadata":{"name":"b"}}` + "\n" + `{"metadata":{"name":"c"}}`, "a b c", 0},
	{"JSON that lost its start", "{\"metadata\":{\"name\":\"a\"}}\nme\":\"b\"}}\n{\"metadata\":{\"name\":\"c\"}}", "a c", 2},
	{"JSON cut", jsonHead + jsonItem("a") + ",\n" + jsonItem("b")[:20], "a", 6},
	{"JSON broken item", jsonHead + jsonItem("a") + ",\n" + jsonItem(`b"x`) + ",\n" + jsonItem("c") + jsonTail, "a c", 6},
}

func TestParse(t *testing.T) {
	for _, c := range parseCases {
		for _, newline := range []string{"\n", "\r\n"} {
			t.Run(fmt.Sprintf("%s %q", c.name, newline), func(t *testing.T) {
				documents, problems := Parse([]byte(strings.ReplaceAll(c.text, "\n", newline)), Place{Line: 1})
				if got := names(documents); got != c.items {
					t.Errorf("items %q, want %q", got, c.items)
				}
				if len(problems) != min(c.problemLine, 1) || len(problems) == 1 && problems[0].Line != c.problemLine {
					t.Errorf("problems %v, want line %d", problems, c.problemLine)
				}
				if len(documents) == 1 && documents[0].Whole != (c.problemLine == 0) {
					t.Errorf("Whole is %v", documents[0].Whole)
				}
			})
		}
	}
}

func TestTextThatLooksLikeStructure(t *testing.T) {
	root := parseOne(t, "a: |\n  b: &x 1\n  # kept\n  - *x\nq: 'one\n  b: 2\n\n  # it''s'\ns: *******\nb: 3\n").Root
	want := map[string]any{"a": "b: &x 1\n# kept\n- *x\n", "q": "one b: 2\n# it's", "s": "*******", "b": int64(3)}
	if got := root.Decode(); !reflect.DeepEqual(got, want) || root.form != blockMap {
		t.Errorf("got %#v in form %d", got, root.form)
	}
}

func TestLimits(t *testing.T) {
	bomb := "a0: &a0 [x, x]\n"
	for i := 1; i < 60; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [*a%d, *a%d]\n", i, i, i-1, i-1)
	}
	for name, text := range map[string]string{
		"alias bomb":  bomb,
		"alias cycle": "a: &a [*a]\n",
		"deep flow":   "a: " + strings.Repeat("[", 100_000),
		"deep block":  "a:\n" + strings.Repeat("- ", 100_000) + "x\n",
		"deep JSON":   strings.Repeat(`{"a":`, 1000) + "1" + strings.Repeat("}", 1000),
	} {
		if documents, problems := Parse([]byte(text), Place{}); len(documents) != 0 || len(problems) == 0 {
			t.Errorf("%s: %d documents, problems %v", name, len(documents), problems)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range parseCases {
		f.Add([]byte(c.text))
	}
	f.Add([]byte("? long\n  key\n: - a: \"x\\\n    \\ y\"\n    b: >-\n      z\n    c: {}\nd: [1, 2.5, ~]\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		documents, problems := Parse(data, Place{Line: 1})
		for _, document := range documents {
			if !document.Whole && len(problems) == 0 {
				t.Error("a loss without a Problem")
			}
			root := document.Root
			if before, after := listing(root), listing(root.Detach()); !slices.Equal(before, after) {
				t.Errorf("Detach changed\n%q to\n%q", before, after)
			}
			all := descendants(root)
			for _, v := range all[:min(len(all), 20)] {
				if after := descendants(root.Detach(v)); len(after) > len(all) {
					t.Errorf("omitting a value added %d", len(after)-len(all))
				}
				for word := range strings.FieldsSeq(v.Str()) {
					if !root.MayContain(word) {
						t.Errorf("MayContain(%q) is false", word)
					}
				}
			}
		}
	})
}

func BenchmarkParse(b *testing.B) {
	item := "- kind: Event\n  message: Pulling the image took longer than the limit that was set for it, so\n    it is tried again\n" + "  metadata:\n    name: pull\n"
	data := []byte(yamlHead + strings.Repeat(item, 1000) + yamlTail)
	b.Run("cut", func(b *testing.B) {
		for b.Loop() {
			Parse(data, Place{})
		}
	})
	b.Run("library", func(b *testing.B) {
		for b.Loop() {
			if _, err := decode(string(data), Place{}); err != nil {
				b.Fatal(err)
			}
		}
	})
}
