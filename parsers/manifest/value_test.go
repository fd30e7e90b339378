package manifest

import (
	"math"
	"reflect"
	"strings"
	"testing"
	"time"
	"unsafe"
)

func TestScalars(t *testing.T) {
	for _, text := range []string{
		"id: 18446744073709551000\nat: 2024-04-18T15:39:02+02:00\nup: true\nrv: \"42\"\nnone: null\nparts:\n- 1.5\n- -2\n",
		`{"id": 18446744073709551000, "at": "2024-04-18T15:39:02+02:00", "up": true, "rv": "42", "none": null, "parts": [1.5, -2 ]}`,
	} {
		v := parseOne(t, text).Root
		got := []any{
			v.Field("id").Str(), v.Field("id").Int(), v.Field("at").Time(), v.Field("up").Bool(), v.Field("rv").Kind(),
			v.Field("rv").Int(), v.Field("none").Exists(), v.Field("none").Str(), v.Field("parts").Index(0).Float(),
			v.Field("parts").Index(1).Decode(), v.Field("parts").Index(2), v.Get("up", "deeper"), v.Len(), v.MayContain("absent"),
		}
		want := []any{
			"18446744073709551000", int64(math.MaxInt64), time.Date(2024, 4, 18, 13, 39, 2, 0, time.UTC), true, String,
			int64(42), false, "", 1.5,
			int64(-2), Value{}, Value{}, 6, false,
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %v\nwant %v", text, got, want)
		}
	}
}

func TestDetachOutlivesTheBuffer(t *testing.T) {
	for _, text := range []string{
		"kind: List\nitems:\n- metadata:\n    managedFields:\n    - a: 1\n    - b: 2\n    name: web\n",
		"kind: List\nitems:\n- metadata:\n    managedFields: [\n      {a: 1},\n      {b: 2}]\n    name: web\n",
		"kind: &k List\nitems:\n- metadata:\n    managedFields:\n    - a: 1\n    - b: 2\n    name: web\n",
		"{\n\"items\": [\n{\"metadata\": {\n\"managedFields\": [\n{\"a\": 1},\n{\"b\": 2}],\n\"name\": \"web\"}}]}",
	} {
		data := []byte(text)
		documents, _ := Parse(data, Place{"upload", "pods", 11})
		item := documents[0].Items[0]
		readEarly := item.Get("metadata", "name").Str()
		item = item.Detach(item.Get("metadata", "managedFields"), Value{})
		clear(data)
		name := item.Get("metadata", "name")
		if readEarly != "web" || name.Str() != "web" || name.Place() != (Place{"upload", "pods", 17}) || item.Get("metadata", "managedFields").Exists() {
			t.Errorf("%q: %v, name at %v", text, item.Decode(), name.Place())
		}
	}
}

func TestBuiltValues(t *testing.T) {
	at := Place{File: "df", Line: 3}
	parsed := parseOne(t, "a: 1\n").Root.Quoting("a=1")
	v := NewMap(at,
		Member{"used", NewScalar(at, int64(97)).Quoting("/dev/sda 97%")},
		Member{"all", NewList(at, NewScalar(at, "true"), NewScalar(at, 1e30), NewScalar(at, true), parsed)},
	).Detach()
	want := map[string]any{"used": int64(97), "all": []any{"true", 1e30, true, map[string]any{"a": int64(1)}}}
	if got := v.Decode(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
	all := v.Field("all")
	if v.Field("used").Quote() != "/dev/sda 97%" || all.Index(0).Quote() != "true" || all.Index(3).Quote() != "a=1" || all.Place() != at {
		t.Error("a quote or a place was lost")
	}
}

func TestReadingDoesNotAllocate(t *testing.T) {
	v := parseOne(t, "spec:\n  ports:\n  - name: web\n    port: 80\nstatus:\n  phase: 'Running'\n").Root.Detach()
	allocations := testing.AllocsPerRun(10, func() {
		for port := range v.Get("spec", "ports").Items() {
			port.Field("port").Int()
		}
		v.Get("status", "phase").Str()
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestPickGivesWhatFieldGives(t *testing.T) {
	names := []string{"name", "missing", "namespace", "a b"}
	for _, text := range []string{"namespace: shop\nname: first\n'a b': 1\nname: second\n", `{"name": "first", "a b": 1}`, "- name: first\n"} {
		documents, _ := Parse([]byte(text), Place{})
		root, picked := documents[0].Root, make([]Value, len(names))
		root.Pick(names, picked)
		for i, name := range names {
			if picked[i] != root.Field(name) {
				t.Errorf("%q in %q: got %q", name, text, picked[i].Str())
			}
		}
	}
}

func TestObjectsShareALongFieldAndKeepTheirLines(t *testing.T) {
	item := "- data:\n    ca: |\n" + strings.Repeat("      0123456789abcdef\n", 200) + "    mode: strict\n  metadata:\n    name: trust\n"
	text := []byte("items:\n" + item + item + "kind: List\n")
	documents, _ := Parse(text, Place{})
	items := documents[0].Items
	want := items[1].Decode()
	first, second := items[0].DetachSharing("data"), items[1].DetachSharing("data")
	clear(text)
	if unsafe.StringData(first.Field("data").raw()) != unsafe.StringData(second.Field("data").raw()) {
		t.Error("the text is held twice")
	}
	if !reflect.DeepEqual(second.Decode(), want) {
		t.Errorf("got %v", second.Decode())
	}
	if a, b := first.Get("data", "mode").Place().Line, second.Get("data", "mode").Place().Line; a != 204 || b != 409 {
		t.Errorf("lines %d and %d", a, b)
	}
}

func TestEntriesOfAnyLengthCanBeWalkedAndOmitted(t *testing.T) {
	text := "a:\n  long: " + strings.Repeat("x", 1<<16) + "\n  many:\n" + strings.Repeat("  - k: v\n", 1<<16) + "  last: 1\nb: 2\n"
	root := parseOne(t, text).Root
	for name, v := range map[string]Value{
		"whole": root, "copy": root.Detach(),
		"without the long": root.Detach(root.Get("a", "long")), "without the many": root.Detach(root.Get("a", "many")),
		"without one item": root.Detach(root.Get("a", "many").Index(7)),
	} {
		if last := v.Get("a", "last"); last.Int() != 1 || last.Place().Line != 1<<16+4 || v.Field("b").Int() != 2 || v.Field("a").Len() != 3 {
			t.Errorf("%s: last is %q at %v, b is %q", name, last.Str(), last.Place(), v.Field("b").Str())
		}
	}
}
