// Package manifest reads YAML and JSON without decoding them. A Value is a
// span of a document, cut further only when something asks, and it knows the
// line it came from. Values are immutable and safe for concurrent reads.
package manifest

import (
	"iter"
	"strings"
	"unsafe"
)

// Place says where a value stands. Line counts from 1.
type Place struct {
	Input, File string
	Line        int
}

// Kind is the type of a Value.
type Kind uint8

// The kinds of Value. A missing value is Null.
const (
	Null Kind = iota
	Bool
	Int
	Float
	String
	List
	Map
)

// form says how a Value is stored.
type form uint8

const (
	missing form = iota
	tree
	blockMap
	blockList
	emptyFlow
	yamlScalar
	jsonText
)

// Value is one node of a document. The zero Value is missing.
type Value struct {
	src        *source
	node       *node
	start, end int32
	// slot is that of a block's first entry in the outline.
	slot int32
	// indent is the column of a block's keys or dashes; for a scalar, its parent's.
	indent int16
	form   form
}

// Kind returns the type of v.
func (v Value) Kind() Kind {
	switch v.form {
	case tree:
		return v.node.kind
	case blockMap:
		return Map
	case blockList:
		return List
	case yamlScalar:
		return v.yamlKind()
	case jsonText, emptyFlow:
		return v.jsonKind()
	}
	return Null
}

// Exists reports whether v is neither missing nor null.
func (v Value) Exists() bool { return v.Kind() != Null }

// Field returns a map's value for name; of repeated keys, the first.
func (v Value) Field(name string) Value {
	switch v.form {
	case blockMap:
		return v.blockField(name)
	case jsonText:
		return v.jsonField(name)
	case tree:
		for i := range v.node.members {
			if member := &v.node.members[i]; member.Name == name {
				return member.Value
			}
		}
	}
	return Value{}
}

// Pick sets each of fields to the Field of that name, in one walk.
func (v Value) Pick(names []string, fields []Value) {
	if v.form != blockMap {
		for i, name := range names {
			fields[i] = v.Field(name)
		}
		return
	}
	clear(fields)
	left := len(names)
	var w blockWalk
	for w.begin(v); left > 0 && w.next(); {
		for i, name := range names {
			if fields[i].form == missing && w.mayBe(name) {
				if key, indicator := w.key(); key == name {
					fields[i], left = w.value(indicator), left-1
				}
			}
		}
	}
}

// Get follows a path of field names.
func (v Value) Get(path ...string) Value {
	for _, name := range path {
		v = v.Field(name)
	}
	return v
}

// Index returns a list's item i, counted from 0.
func (v Value) Index(i int) Value {
	if v.form == tree && i >= 0 && i < len(v.node.items) {
		return v.node.items[i]
	}
	for item := range v.Items() {
		if i == 0 {
			return item
		}
		i--
	}
	return Value{}
}

// Len counts a list's items or a map's fields. It is 0 for other kinds.
func (v Value) Len() int {
	if v.form == tree {
		return len(v.node.items) + len(v.node.members)
	}
	count := 0
	v.children(func(string, Value) bool { count++; return true })
	return count
}

// Fields yields a map's fields in document order.
func (v Value) Fields() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		if v.Kind() == Map {
			v.children(func(name string, field Value) bool { return yield(v.src.own(name), field) })
		}
	}
}

// Items yields a list's items in document order.
func (v Value) Items() iter.Seq[Value] {
	return func(yield func(Value) bool) {
		if v.Kind() == List {
			v.children(func(_ string, item Value) bool { return yield(item) })
		}
	}
}

// children yields fields or items. The names may alias the input buffer.
func (v Value) children(yield func(string, Value) bool) {
	switch v.form {
	case blockMap, blockList:
		v.blockChildren(yield)
	case jsonText:
		v.jsonChildren(yield)
	case tree:
		for _, member := range v.node.members {
			if !yield(member.Name, member.Value) {
				return
			}
		}
		for _, item := range v.node.items {
			if !yield("", item) {
				return
			}
		}
	}
}

// Decode returns v as map[string]any, []any, string, int64, float64, bool or
// nil. Timestamps stay strings.
func (v Value) Decode() any {
	switch v.Kind() {
	case Bool:
		return v.Bool()
	case Int:
		return v.Int()
	case Float:
		return v.Float()
	case String:
		return v.Str()
	case List:
		items := []any{}
		for item := range v.Items() {
			items = append(items, item.Decode())
		}
		return items
	case Map:
		fields := map[string]any{}
		for name, field := range v.Fields() {
			if _, repeated := fields[name]; !repeated {
				fields[name] = field.Decode()
			}
		}
		return fields
	}
	return nil
}

// Place returns the line where v starts. It is zero for a missing value.
func (v Value) Place() Place {
	switch v.form {
	case missing:
		return Place{}
	case tree:
		return v.node.at
	}
	return v.src.place(int(v.start))
}

// Size returns the bytes of source text that v spans. For a built value, or
// one that the YAML library decoded, it is the length of its keys and scalars.
func (v Value) Size() int {
	if v.form == tree {
		return v.node.size
	}
	return int(v.end - v.start)
}

// MayContain is a cheap test for one word without spaces. It is never false
// if a key or scalar of v holds the word.
func (v Value) MayContain(word string) bool {
	switch v.form {
	case missing:
		return false
	case tree:
		found := strings.Contains(v.node.text, word)
		v.children(func(name string, child Value) bool {
			found = found || strings.Contains(name, word) || child.MayContain(word)
			return !found
		})
		return found
	}
	return strings.Contains(v.raw(), word) || escapesMayHide(v.raw(), word)
}

// Hash is the same for equal Values, which are the same node of one document. It holds only within one process.
func (v Value) Hash() uint64 {
	const golden = 0x9e3779b97f4a7c15
	return (uint64(uintptr(unsafe.Pointer(v.src))^uintptr(unsafe.Pointer(v.node))) + uint64(v.start)<<32 + uint64(v.end)) * golden >> 32
}

func (v Value) raw() string { return v.src.text[v.start:v.end] }
