// Package expr evaluates the CEL in signatures over an object graph.
//
// It differs from plain CEL in ways that suit manifests: a missing field is
// null rather than an error, null acts as the zero value, and anything that was
// not collected is CEL's unknown.
package expr

import (
	"errors"
	"reflect"
	"slices"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"

	"winnow/analyze/internal/logscan"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Value is the result of an expression.
type Value = ref.Val

// Null is the value of whatever is missing.
var Null Value = types.NullValue

var opaqueType = types.NewOpaqueType("object")

// opaque gives our own values the parts of ref.Val that CEL never needs of them.
type opaque struct{}

func (opaque) ConvertToNative(reflect.Type) (any, error) {
	return nil, errors.New("not a plain value")
}
func (opaque) ConvertToType(ref.Type) Value { return types.NewErr("an object cannot be converted") }
func (opaque) Type() ref.Type               { return opaqueType }
func (opaque) Value() any                   { return nil }

// section is a map inside a manifest. It is read only as far as expressions reach into it.
type section struct {
	opaque
	body manifest.Value
}

func (s section) Equal(other Value) Value {
	if o, ok := other.(section); ok {
		return types.Bool(reflect.DeepEqual(s.body.Decode(), o.body.Decode()))
	}
	return types.DefaultTypeAdapter.NativeToValue(s.body.Decode()).Equal(other)
}

// object is a whole resource.
type object struct {
	opaque
	*graph.Object
}

func (o object) Equal(other Value) Value {
	same, ok := other.(object)
	return types.Bool(ok && same.Key == o.Key)
}

// record is a match in a text or a log: its captures, and where it was seen.
type record struct {
	opaque
	fields map[string]Value
	quote  Quote
	hit    *logscan.Hit
}

func (r *record) Equal(other Value) Value { return types.Bool(other == Value(r)) }

// Record makes a value with the given text fields.
func Record(fields map[string]string) Value {
	r := &record{fields: make(map[string]Value, len(fields))}
	for name, text := range fields {
		r.fields[name] = types.String(text)
	}
	return r
}

// Object wraps a resource. A nil one is null.
func Object(o *graph.Object) Value {
	if o == nil {
		return Null
	}
	return object{Object: o}
}

// ObjectList wraps resources.
func ObjectList(objects []*graph.Object) Value { return mapList(objects, Object) }

// List wraps values.
func List(values []Value) Value {
	if len(values) == 0 {
		return emptyList
	}
	return types.NewRefValList(types.DefaultTypeAdapter, values)
}

var emptyList Value = types.NewRefValList(types.DefaultTypeAdapter, nil)

func mapList[T any](items []T, wrap func(T) Value) Value { return List(mapSlice(items, wrap)) }

func mapSlice[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func textValue(text string) Value { return types.String(text) }

// fromManifest is where the text of a manifest enters an expression. It is masked here, while it is whole.
func fromManifest(value manifest.Value) Value {
	switch value.Kind() {
	case manifest.String:
		return types.String(secret.Readable(value.Str()))
	case manifest.Map:
		return section{body: value}
	case manifest.List:
		var items []Value
		previous := ""
		for item := range value.Items() {
			if secret.FollowsFlag(previous, item.Str()) {
				items = append(items, types.String(secret.Mask))
			} else {
				items = append(items, fromManifest(item))
			}
			previous = item.Str()
		}
		return List(items)
	case manifest.Int:
		return types.Int(value.Int())
	case manifest.Float:
		return types.Double(value.Float())
	case manifest.Bool:
		return types.Bool(value.Bool())
	default:
		return Null
	}
}

// fieldOf also masks what only its name, or the name of its variable, gives away.
func fieldOf(body manifest.Value, name string) manifest.Value {
	field := body.Field(name)
	if name == "value" {
		name = body.Field("name").Str()
	} else if !secret.IsPassword(name) {
		return field
	}
	if secret.Named(name, field.Str()) {
		return manifest.NewScalar(field.Place(), secret.Mask)
	}
	return field
}

// itemOf also masks the argument that follows a flag such as --password.
func itemOf(list manifest.Value, index int) manifest.Value {
	item := list.Index(index)
	if index > 0 && secret.FollowsFlag(list.Index(index-1).Str(), item.Str()) {
		return manifest.NewScalar(item.Place(), secret.Mask)
	}
	return item
}

func bodyOf(value Value) manifest.Value {
	switch v := value.(type) {
	case section:
		return v.body
	case object:
		return v.Body
	}
	return manifest.Value{}
}

// Items returns the items of a list. Null and unknown have none, and anything else is its own only item.
func Items(value Value) []Value {
	list, ok := value.(traits.Lister)
	if !ok {
		return Flatten(value)
	}
	size, _ := list.Size().(types.Int)
	items := make([]Value, size)
	for i := range size {
		items[i] = list.Get(i)
	}
	return items
}

// Flatten returns the values in nested lists, without null and unknown.
func Flatten(value Value) []Value { return appendFlat(nil, value) }

func appendFlat(flat []Value, value Value) []Value {
	if list, ok := value.(traits.Lister); ok {
		size, _ := list.Size().(types.Int)
		flat = slices.Grow(flat, int(size))
		for i := range size {
			flat = appendFlat(flat, list.Get(i))
		}
	} else if value != Null && !types.IsUnknownOrError(value) {
		flat = append(flat, value)
	}
	return flat
}

// Objects returns the resources in a value or in nested lists.
func Objects(value Value) []*graph.Object {
	if o, ok := value.(object); ok {
		return []*graph.Object{o.Object}
	}
	var objects []*graph.Object
	for _, item := range Flatten(value) {
		if o, ok := item.(object); ok {
			objects = append(objects, o.Object)
		}
	}
	return objects
}

// Holds is the truth of a value: false for null, unknown, zero and anything empty.
func Holds(value Value) bool {
	switch v := value.(type) {
	case types.Bool:
		return bool(v)
	case *types.Unknown, *types.Err:
		return false
	case traits.Zeroer:
		return !v.IsZeroValue()
	}
	return true
}

// Unknown says whether a value rests on something that was not collected.
func Unknown(value Value) bool { return types.IsUnknown(value) }
