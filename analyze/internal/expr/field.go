package expr

import (
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/traits"

	"winnow/parsers/manifest"
)

// fieldPath is keys and indexes. If an expression writes them all out, spelling has a line for each.
type fieldPath struct {
	keys     []Value
	spelling string
}

func (p fieldPath) rest() fieldPath {
	_, spelling, _ := strings.Cut(p.spelling, "\n")
	return fieldPath{p.keys[1:], spelling}
}

// field selects a path of keys and indexes. Whatever is missing on the way gives null.
func (s *Scope) field(value Value, keys []Value) Value { return s.follow(value, fieldPath{keys: keys}) }

func (s *Scope) follow(value Value, path fieldPath) Value {
	for ; len(path.keys) > 0; path = path.rest() {
		key := path.keys[0]
		switch v := value.(type) {
		case object:
			if identity, ok := identityField(v, key); ok {
				value = identity
				continue
			}
			if s.reads != nil {
				s.reads(v.Object)
			}
			return s.manifestField(v.Body, path)
		case section:
			return s.manifestField(v.body, path)
		case *record:
			value = s.recordField(v, key)
		case traits.Lister:
			value = listItem(v, key)
		case traits.Mapper:
			value, _ = v.Find(key)
		default:
			value = nil
		}
		if value == nil {
			return Null
		}
	}
	return value
}

func identityField(o object, key Value) (Value, bool) {
	switch name, _ := key.(types.String); name {
	case "name":
		return types.String(o.Name), true
	case "namespace":
		return types.String(o.Namespace), true
	case "kind":
		return types.String(o.Kind), true
	case "group":
		return types.String(o.Group), true
	}
	return nil, false
}

func listItem(list traits.Lister, index Value) Value {
	size, _ := list.Size().(types.Int)
	if i, ok := index.(types.Int); ok && i >= 0 && i < size {
		return list.Get(i)
	}
	return Null
}

func (s *Scope) recordField(r *record, key Value) Value {
	value := r.fields[text(key)]
	if _, ok := value.(types.String); ok {
		s.note(origin{value: value, record: r})
	}
	return value
}

func (s *Scope) manifestField(body manifest.Value, path fieldPath) Value {
	s.spend(body.Size(), perByteLeapt)
	var read origin
	if path.spelling == "" {
		read = readField(body, path.keys)
	} else {
		read = s.desk.recall(question{body, fieldFunction, path.spelling}, func() origin { return readField(body, path.keys) })
	}
	switch v := read.value.(type) {
	case types.String, types.Int, types.Double, types.Bool:
		s.note(read)
	case traits.Lister:
		s.spend(read.from.Size(), perByteRead/8)
		if first, ok := listItem(v, types.IntZero).(types.String); ok {
			s.note(origin{value: first, from: read.from.Index(0)})
		}
	}
	return read.value
}

func readField(body manifest.Value, keys []Value) origin {
	name := ""
	for _, key := range keys {
		if index, ok := key.(types.Int); ok {
			body, name = itemOf(body, int(index)), ""
		} else {
			name = text(key)
			body = fieldOf(body, name)
		}
	}
	return origin{value: fromManifest(body), name: name, from: body}
}
