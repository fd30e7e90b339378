package expr

import (
	"slices"
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/traits"
)

func listFunctions() []Function {
	return []Function{
		{Usage: "size(value)", reads: nothingMore, call: size, Doc: "The length of a list, map or text; 0 for null."},
		{Usage: "first(list)", reads: nothingMore, gives: "item", call: func(s *Scope, a []Value) Value { return s.field(a[0], []Value{types.IntZero}) },
			Doc: "The first item, or null."},
		{Usage: "last(list)", reads: nothingMore, gives: "item", call: func(s *Scope, a []Value) Value {
			return s.field(a[0], []Value{types.Int(len(Items(a[0])) - 1)})
		}, Doc: "The last item, or null."},
		{Usage: "take(list, count)", reads: nothingMore, gives: "[]item", call: func(_ *Scope, a []Value) Value {
			items := Items(a[0])
			return List(items[:min(len(items), max(int(number(a[1])), 0))])
		}, Doc: "The first items of a list."},
		{Usage: "flat(list)", reads: nothingMore, gives: "[]leaf", call: func(_ *Scope, a []Value) Value { return List(Flatten(a[0])) },
			Doc: "The items of nested lists, without nulls."},
		{Usage: "distinct(list)", reads: nothingMore, gives: "[]item", call: distinct, Doc: "The items without repeats, in order."},
		{Usage: "sum(list)", reads: nothingMore, call: sum, Doc: "The sum of numbers."},
		{Usage: "join(list, separator)", reads: nothingMore, call: func(_ *Scope, a []Value) Value {
			return types.String(strings.Join(Texts(a[0]), text(a[1])))
		}, Doc: "The items as one text."},
	}
}

// Texts returns the items of nested lists as text.
func Texts(value Value) []string {
	var texts []string
	for _, item := range Flatten(value) {
		texts = append(texts, text(item))
	}
	return slices.DeleteFunc(texts, func(t string) bool { return t == "" })
}

func size(_ *Scope, a []Value) Value {
	if sized, ok := a[0].(traits.Sizer); ok {
		return sized.Size()
	}
	return types.Int(bodyOf(a[0]).Len())
}

// distinct replaces CEL's own, which compares every pair.
func distinct(_ *Scope, a []Value) Value {
	seen := map[string]bool{}
	return List(slices.DeleteFunc(Items(a[0]), func(item Value) bool {
		shown := text(item)
		defer func() { seen[shown] = true }()
		return seen[shown]
	}))
}

func sum(_ *Scope, a []Value) Value {
	total, whole := 0.0, true
	for _, item := range Flatten(a[0]) {
		_, isInt := item.(types.Int)
		total, whole = total+number(item), whole && isInt
	}
	if whole {
		return types.Int(total)
	}
	return types.Double(total)
}

func number(value Value) float64 {
	converted, _ := value.ConvertToType(types.DoubleType).(types.Double)
	return float64(converted)
}
