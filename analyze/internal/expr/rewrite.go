package expr

import (
	"fmt"
	"slices"
	"strings"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/parser"

	"winnow/signatures"
)

// rewriter routes field access, truth and loops through our own functions,
// and checks names on the way.
type rewriter struct {
	ast.ExprFactory
	tree   *syntaxTree
	lastID int64

	locals     []string
	localsRead []string
	variables  []Reference
	calls      []ownCall
	fields     []string
	fault      *SyntaxError
}

var typeNames = []string{"bool", "double", "int", "list", "map", "string"}

func (r *rewriter) id() int64 {
	r.lastID++
	return r.lastID
}

func (r *rewriter) fail(e ast.Expr, format string, arguments ...any) {
	offset := r.tree.offset(e)
	if e.Kind() == ast.CallKind {
		offset = r.tree.offsetOfName(e, e.AsCall().FunctionName())
	}
	if r.fault == nil {
		r.fault = &SyntaxError{offset, fmt.Sprintf(format, arguments...)}
	}
}

func (r *rewriter) scoped(function string, arguments ...ast.Expr) ast.Expr {
	return r.NewCall(r.id(), ownPrefix+function, arguments...)
}

func (r *rewriter) rewriteAll(expressions []ast.Expr) []ast.Expr {
	rewritten := make([]ast.Expr, len(expressions))
	for i, e := range expressions {
		rewritten[i] = r.rewrite(e)
	}
	return rewritten
}

func (r *rewriter) rewrite(e ast.Expr) ast.Expr {
	switch e.Kind() {
	case ast.IdentKind:
		switch name := e.AsIdent(); {
		case name == parser.HiddenAccumulatorName:
		case slices.Contains(r.locals, name):
			r.localsRead = append(r.localsRead, name)
		case !slices.Contains(typeNames, name):
			r.variables = append(r.variables, Reference{name, r.tree.offset(e)})
		}
	case ast.SelectKind:
		selection := e.AsSelect()
		field := r.field(selection.Operand(), r.NewLiteral(r.id(), types.String(selection.FieldName())))
		if selection.IsTestOnly() {
			return r.NewCall(r.id(), operators.NotEquals, field, r.NewLiteral(r.id(), Null))
		}
		return field
	case ast.CallKind:
		return r.call(e)
	case ast.ListKind:
		if e.AsList().Size() == 0 {
			return e
		}
		return r.list(e)
	case ast.MapKind:
		var entries []ast.EntryExpr
		for _, entry := range e.AsMap().Entries() {
			pair := entry.AsMapEntry()
			entries = append(entries, r.NewMapEntry(entry.ID(), r.rewrite(pair.Key()), r.rewrite(pair.Value()), false))
		}
		return r.weighed(r.NewMap(e.ID(), entries))
	case ast.ComprehensionKind:
		return r.loop(e.AsComprehension())
	case ast.StructKind:
		r.fail(e, "messages cannot be built here")
	default:
	}
	return e
}

// list builds a list of constants once and for all.
func (r *rewriter) list(e ast.Expr) ast.Expr {
	items := e.AsList().Elements()
	if slices.ContainsFunc(items, func(item ast.Expr) bool { return item.Kind() != ast.LiteralKind }) {
		return r.weighed(r.NewList(e.ID(), r.rewriteAll(items), nil))
	}
	return r.NewLiteral(e.ID(), mapList(items, ast.Expr.AsLiteral))
}

// field extends a path, so that a.b.c is one call and its middle is never decoded.
func (r *rewriter) field(operand, key ast.Expr) ast.Expr {
	operand = r.rewrite(operand)
	r.fields = append(r.fields, literalText(key))
	if operand.Kind() == ast.CallKind && operand.AsCall().FunctionName() == ownPrefix+fieldFunction {
		return r.NewCall(r.id(), ownPrefix+fieldFunction, append(slices.Clone(operand.AsCall().Args()), key)...)
	}
	return r.scoped(fieldFunction, operand, key)
}

func (r *rewriter) truth(e ast.Expr) ast.Expr {
	return r.NewCall(r.id(), truthFunction, r.rewrite(e))
}

func (r *rewriter) call(e ast.Expr) ast.Expr {
	name, arguments := e.AsCall().FunctionName(), argumentsOf(e.AsCall())
	switch name {
	case operators.Index:
		return r.field(arguments[0], r.rewrite(arguments[1]))
	case operators.LogicalAnd, operators.LogicalOr:
		return r.NewCall(e.ID(), name, r.truth(arguments[0]), r.truth(arguments[1]))
	case operators.LogicalNot:
		return r.NewCall(e.ID(), name, r.truth(arguments[0]))
	case operators.Conditional:
		return r.NewCall(e.ID(), name, r.truth(arguments[0]), r.rewrite(arguments[1]), r.rewrite(arguments[2]))
	case operators.Add:
		// CEL appends in place only if a loop keeps the form that its macro gave it: from [], by accumulator + [item].
		if arguments[0].AsIdent() == parser.HiddenAccumulatorName && arguments[1].Kind() == ast.ListKind {
			item := r.weighed(r.rewrite(arguments[1].AsList().Elements()[0]))
			return r.NewCall(e.ID(), name, arguments[0], r.NewList(r.id(), []ast.Expr{item}, nil))
		}
	case operators.Equals, operators.NotEquals, operators.Less, operators.LessEquals, operators.Greater, operators.GreaterEquals:
		if arguments[0].Kind() != ast.LiteralKind && arguments[1].Kind() != ast.LiteralKind {
			return r.NewCall(e.ID(), name, r.weighed(r.rewrite(arguments[0])), r.rewrite(arguments[1]))
		}
	}
	if function, ok := language().own[name]; ok {
		r.checkArguments(e, function, arguments)
		r.calls = append(r.calls, ownCall{name, arguments})
		return r.scoped(name, r.rewriteAll(arguments)...)
	}
	if !slices.Contains(language().standard, name) {
		r.fail(e, "unknown function %s%s", name, signatures.DidYouMean(name, language().names()))
	} else if !slices.Contains(language().arities[name], len(arguments)) {
		r.fail(e, "wrong number of arguments for %s", name)
	}
	if strings.HasPrefix(name, "get") && len(arguments) > 1 {
		r.fail(e, "%s takes no time zone here, since that would be read from this machine", name)
	}
	if metered(name) {
		return r.scoped(name, r.rewriteAll(arguments)...)
	}
	return r.NewCall(e.ID(), name, r.rewriteAll(arguments)...)
}

// weighed charges for a value's size when it is built or compared.
func (r *rewriter) weighed(e ast.Expr) ast.Expr { return r.scoped("@weigh", e) }

func (r *rewriter) checkArguments(e ast.Expr, function Function, arguments []ast.Expr) {
	parameters := function.parameters()
	required := slices.IndexFunc(append(parameters, "?"), func(p string) bool { return strings.HasSuffix(p, "?") })
	if len(arguments) < required || len(arguments) > len(parameters) {
		r.fail(e, "wrong number of arguments for %s", function.Usage)
		return
	}
	for i, argument := range arguments {
		if literal, ok := argument.AsLiteral().(types.String); ok {
			if err := checkLiteral(strings.TrimSuffix(parameters[i], "?"), string(literal)); err != nil {
				r.fail(argument, "%v", err)
			}
		}
	}
}

func (r *rewriter) loop(loop ast.ComprehensionExpr) ast.Expr {
	outer, variables, localsRead, calls := len(r.locals), len(r.variables), len(r.localsRead), len(r.calls)
	over := r.scoped("@range", r.rewrite(loop.IterRange()))
	overKind := slices.ContainsFunc(r.calls[calls:], func(call ownCall) bool { return call.function == "list" || call.function == "troubled" })
	initial := r.rewrite(loop.AccuInit())
	r.locals = append(r.locals, loop.IterVar(), loop.AccuVar())
	rewritten := r.NewComprehension(r.id(), over, loop.IterVar(), loop.AccuVar(), initial,
		r.rewrite(loop.LoopCondition()), r.rewrite(loop.LoopStep()), r.rewrite(loop.Result()))
	r.locals = r.locals[:outer]
	readsOuter := slices.ContainsFunc(r.localsRead[localsRead:], func(name string) bool { return slices.Contains(r.locals, name) })
	if overKind && !readsOuter && len(r.variables) == variables {
		return r.share(rewritten)
	}
	return rewritten
}
