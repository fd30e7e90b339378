package expr

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/containers"
	"cel.dev/cel-go/common/functions"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/traits"
	"cel.dev/cel-go/ext"
	"cel.dev/cel-go/interpreter"
	"cel.dev/cel-go/parser"
)

// Function is a helper that signatures can call, as f(a, b) or as a.f(b).
type Function struct {
	// Usage is "name(parameter, optional?)". Literals given for kind and pattern are checked when a signature loads.
	Usage string
	Doc   string
	// reads is what it looks at beyond its arguments and the kind that they name. Nil is everything: slower, but never wrong.
	reads *Needs
	// gives is a name in apis.txt, "hit", "kind" (the one named), or the first argument's "item" or innermost "leaf", with [] before it for a list.
	// Empty is anything.
	gives string
	call  func(s *Scope, arguments []Value) Value
	// seesUnknown functions are called even when an argument was not collected.
	seesUnknown bool
}

// Name is the name by which the function is called.
func (f Function) Name() string {
	name, _, _ := strings.Cut(f.Usage, "(")
	return name
}

func (f Function) parameters() []string {
	_, list, _ := strings.Cut(f.Usage, "(")
	return strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(", )", r) })
}

// literal is the text that a call spells out for a parameter, if it does.
func (f Function) literal(parameter string, arguments []ast.Expr) string {
	for i, name := range f.parameters() {
		if strings.TrimSuffix(name, "?") == parameter && i < len(arguments) {
			return literalText(arguments[i])
		}
	}
	return ""
}

// Functions lists the helpers, for the reference.
func Functions() []Function {
	return slices.Concat(lookupFunctions(), objectFunctions(), logFunctions(), hostFunctions(),
		healthFunctions(), packFunctions(), addressFunctions(), csiFunctions(), serverFunctions(), controllerFunctions(),
		changeFunctions(), settingFunctions(), commonFunctions(),
		timeFunctions(), listFunctions(), textFunctions(), dataFunctions(), operatorFunctions(), activityFunctions(),
		messageFunctions(), certificateFunctions(), machineFunctions(), placementFunctions(), wiringFunctions(), volumeFunctions(), inquiryFunctions())
}

const (
	ownPrefix     = "winnow."
	truthFunction = "@truth"
	fieldFunction = "@field"
)

type dialect struct {
	parser      *parser.Parser
	macroParser *parser.Parser // also keeps macros as they were written
	interpreter interpreter.Interpreter
	own         map[string]Function
	standard    []string
	// scoped are the functions that get the scope: our own, and those of CEL that are metered.
	scoped map[string]*Function
	// arities are the numbers of arguments that each standard function takes.
	arities map[string][]int
}

func (d *dialect) names() []string {
	return append(slices.Sorted(maps.Keys(d.own)), d.standard...)
}

var (
	dialectOnce  sync.Once
	builtDialect *dialect
)

func language() *dialect {
	dialectOnce.Do(func() { builtDialect = newDialect() })
	return builtDialect
}

// newDialect uses cel-go's parser and planner directly: a cel.Program for each
// expression would rebuild the function table a thousand times at start-up.
func newDialect() *dialect {
	env := must(cel.NewEnv(cel.Macros(cel.GlobalVarArgMacro("seen", expandSeen)), ext.Strings(), ext.Lists(), ext.Bindings()))
	d := &dialect{own: map[string]Function{}, scoped: map[string]*Function{}, arities: map[string][]int{}, parser: must(parser.NewParser(parser.Macros(env.Macros()...), parser.EnablePrattParser(true)))}
	d.macroParser = must(parser.NewParser(parser.Macros(env.Macros()...), parser.EnablePrattParser(true), parser.PopulateMacroCalls(true)))
	overloads := []*functions.Overload{{Operator: truthFunction, Unary: func(v Value) Value { return types.Bool(Holds(v)) }}}
	for _, function := range append(Functions(), hiddenFunctions()...) {
		d.own[function.Name()], d.scoped[function.Name()] = function, &function
	}
	for name, declaration := range env.Functions() {
		if _, replaced := d.own[name]; replaced {
			continue
		}
		d.standard = append(d.standard, name)
		for _, overload := range declaration.OverloadDecls() {
			d.arities[name] = append(d.arities[name], len(overload.ArgTypes()))
		}
		for _, binding := range must(declaration.Bindings()) {
			if binding.Operator != name {
				continue
			}
			standard := lenient(binding)
			if overloads = append(overloads, standard); metered(name) {
				d.scoped[name] = &Function{call: func(_ *Scope, a []Value) Value { return standard.Function(a...) }}
			}
		}
	}
	for name := range d.scoped {
		// The planner must know the name, though ownStep makes the call.
		overloads = append(overloads, &functions.Overload{Operator: ownPrefix + name, Function: func(...Value) Value { return Null }})
	}
	slices.Sort(d.standard)
	dispatcher, registry := interpreter.NewDispatcher(), env.CELTypeProvider()
	must(0, dispatcher.Add(overloads...))
	attributes := interpreter.NewAttributeFactory(containers.DefaultContainer, env.CELTypeAdapter(), registry)
	d.interpreter = interpreter.NewInterpreter(dispatcher, containers.DefaultContainer, registry, env.CELTypeAdapter(), attributes)
	return d
}

// must is for set-up that no input can make fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("setting up CEL: %v", err))
	}
	return value
}

// metered says whether the work of one of CEL's own functions grows with its arguments. Such a one is handed the scope, as ours are.
func metered(name string) bool {
	return name == operators.Add || name == "@sortByAssociatedKeys" || unicode.IsLetter(rune(name[0])) && name != "type" && name != "dyn"
}

// hiddenFunctions stand in for syntax.
func hiddenFunctions() []Function {
	return []Function{
		{Usage: "@field(value, key)", call: func(s *Scope, a []Value) Value { return s.field(a[0], a[1:]) }},
		{Usage: "@weigh(value)", call: func(_ *Scope, a []Value) Value { return a[0] }}, // any call pays for its arguments
		{Usage: "@shared(loop)", call: runShared},
		{Usage: "@range(value)", call: func(s *Scope, a []Value) Value {
			items, ok := a[0].(traits.Lister)
			if !ok {
				items, _ = List(members(a[0])).(traits.Lister)
			}
			s.spend(length(items), perStep)
			return items
		}},
		{Usage: operators.In + "(item, list)", call: func(_ *Scope, a []Value) Value {
			if list, ok := a[1].(traits.Lister); ok {
				return list.Contains(a[0])
			}
			return types.Bool(slices.ContainsFunc(members(a[1]), func(key Value) bool { return types.Equal(key, a[0]) == types.True }))
		}},
	}
}

// members are the keys of a map, in a fixed order, or the items of anything else.
func members(value Value) []Value {
	var keys []Value
	switch v := value.(type) {
	case section:
		for name := range v.body.Fields() {
			keys = append(keys, types.String(name))
		}
	case traits.Mapper:
		for it := v.Iterator(); it.HasNext() == types.True; {
			keys = append(keys, it.Next())
		}
		slices.SortFunc(keys, func(a, b Value) int { return strings.Compare(text(a), text(b)) })
	default:
		return Items(value)
	}
	return keys
}

// lenient makes one of CEL's own functions accept null, mixed numbers, and a duration written as text.
func lenient(binding *functions.Overload) *functions.Overload {
	if binding.NonStrict {
		return binding
	}
	return &functions.Overload{Operator: binding.Operator, Function: func(a ...Value) Value {
		if a[0] == Null && (binding.Operator == "duration" || binding.Operator == "timestamp") {
			return Null
		}
		coerce(binding.Operator, a)
		switch {
		case binding.OperandTrait != 0 && !a[0].Type().HasTrait(binding.OperandTrait):
		case len(a) == 1 && binding.Unary != nil:
			return binding.Unary(a[0])
		case len(a) == 2 && binding.Binary != nil:
			return binding.Binary(a[0], a[1])
		case binding.Function != nil:
			return binding.Function(a...)
		}
		return types.NewErr("%s does not apply to a value of type %s", binding.Operator, a[0].Type().TypeName())
	}}
}

func coerce(function string, a []Value) {
	operator := len(a) == 2 && strings.HasPrefix(function, "_")
	for i := range a {
		switch {
		case operator:
			a[i] = like(a[i], a[1-i])
		case a[i] != Null || function == "type":
		case slices.Contains([]string{"int", "double", operators.Negate}, function):
			a[i] = types.IntZero
		case slices.Contains([]string{"flatten", "distinct", "sort", "reverse", "@sortByAssociatedKeys"}, function):
			a[i] = emptyList
		default:
			a[i] = types.String("")
		}
	}
}

// like converts an operand towards the type of the other one.
func like(value, other Value) Value {
	switch other.(type) {
	case types.Double:
		if number, ok := value.(types.Int); ok || value == Null {
			return types.Double(number)
		}
	case types.Duration:
		if written, ok := value.(types.String); ok {
			return written.ConvertToType(types.DurationType)
		}
		if value == Null {
			return types.Duration{}
		}
	}
	if value != Null {
		return value
	}
	switch other.(type) {
	case types.String:
		return types.String("")
	case traits.Lister:
		return emptyList
	case types.Timestamp:
		return types.Timestamp{Time: time.Unix(0, 0).UTC()}
	}
	return types.IntZero
}
