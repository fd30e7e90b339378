package manifest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// readInSteps describes the items and problems of a text that arrives some bytes at a time.
func readInSteps(text string, step int) (read []string, shed int) {
	describe := func(document Document) {
		for _, item := range document.Items {
			read = append(read, fmt.Sprint(item.Place().Line, item.Get("metadata", "name").Place().Line, item.Decode()))
		}
	}
	var held []byte
	at := Place{Line: 1}
	for ; len(text) > step; text = text[step:] {
		held = new(Workspace).Shed(append(held, text[:step]...), &at, describe)
	}
	shed = len(read)
	documents, problems := Parse(append(held, text...), at)
	for _, document := range documents {
		describe(document)
		read = append(read, fmt.Sprint(document.Whole, document.Root.Field("kind").Str()))
	}
	for _, problem := range problems {
		read = append(read, fmt.Sprint("problem at ", problem.Line))
	}
	return read, shed
}

func TestSheddingChangesNoItem(t *testing.T) {
	const count = 30
	list := func(head, item, between, tail string) string {
		var items []string
		for i := range count {
			items = append(items, fmt.Sprintf(item, i))
		}
		return head + strings.Join(items, between) + tail
	}
	yaml := list("---\napiVersion: v1\nitems:\n", "- kind: Event\n  message: 'two\n    lines'\n  metadata:\n    name: e%d\n", "", "kind: List\nmetadata: {}\n")
	random := rand.New(rand.NewPCG(1, 2))
	for _, sound := range []string{
		yaml, strings.ReplaceAll(yaml, "\n", "\r\n"), yaml + yaml,
		list("{\n  \"apiVersion\": \"v1\",\n  \"items\": [\n", "    {\n      \"kind\": \"Event\",\n      \"metadata\": {\"name\": \"e%d\"}\n    }", ",\n", "\n  ],\n  \"kind\": \"List\"\n}\n"),
		list(`{"kind":"EventList","apiVersion":"v1","metadata":{"resourceVersion":"7"},"items":[`, `{"metadata":{"name":"e%d"}}`, ",", "]}"),
	} {
		if _, shed := readInSteps(sound, 100); shed < count*2/3 {
			t.Errorf("only %d items were shed of %.40q", shed, sound)
		}
		for range 300 {
			at := random.IntN(len(sound))
			text := []string{sound, sound[:at], sound[:at] + []string{"\n", "\nstray\n", `"`, "'", "\t"}[random.IntN(5)] + sound[at:]}[random.IntN(3)]
			want, _ := readInSteps(text, len(text))
			if got, _ := readInSteps(text, 50+random.IntN(400)); !slices.Equal(got, want) {
				t.Fatalf("%s\ngot  %q\nwant %q", text, got, want)
			}
		}
	}
	if _, shed := readInSteps(list("apiVersion: v1\nitems:\n", "- metadata:\n    name: e%d\n", "", "kind: EventList\n"), 100); shed > 0 {
		t.Error("items were shed before their kind was known")
	}
}
