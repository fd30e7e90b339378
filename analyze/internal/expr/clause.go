package expr

import (
	"fmt"
	"slices"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types/traits"
	"cel.dev/cel-go/parser"
)

// Clause is a part of an expression that can be evaluated on its own, to show why the whole came out as it did.
type Clause struct {
	Source string
	// Offset is where it starts in the whole expression.
	Offset int

	program *Program
	tree    *syntaxTree
	node    ast.Expr
	// bound wraps a source in the loop variables that are in force.
	bound func(source string) string
	parts []*Clause
}

// Clause returns the whole program as a clause.
func (p *Program) Clause() (*Clause, error) {
	tree, err := parse(p.source, language().macroParser)
	if err != nil {
		return nil, err
	}
	root := &Clause{tree: tree, bound: func(source string) string { return source }}
	return root.part(tree.Expr()), nil
}

func (c *Clause) part(node ast.Expr) *Clause {
	source, _ := parser.Unparse(node, c.tree.SourceInfo(), parser.WrapOnOperators()) // it prints whatever macroParser reads
	part := c.derived(source)
	part.node, part.Offset = node, len(c.tree.source)
	ast.PreOrderVisit(c.written(node), ast.NewExprVisitor(func(e ast.Expr) {
		if _, placed := c.tree.SourceInfo().GetOffsetRange(e.ID()); placed {
			part.Offset = min(part.Offset, c.tree.offset(e))
		}
	}))
	if part.Offset == len(c.tree.source) {
		part.Offset = c.Offset
	}
	if operator := part.operator(); operator == operators.LogicalAnd || operator == operators.LogicalOr ||
		operator == operators.LogicalNot || operator == operators.Conditional {
		for _, argument := range node.AsCall().Args() {
			part.parts = append(part.parts, part.part(argument))
		}
	}
	return part
}

func (c *Clause) derived(source string) *Clause {
	return &Clause{Source: source, Offset: c.Offset, program: New(c.bound(source)), tree: c.tree, bound: c.bound}
}

// written undoes the expansion of a macro such as exists.
func (c *Clause) written(node ast.Expr) ast.Expr {
	if call, ok := c.tree.SourceInfo().GetMacroCall(node.ID()); ok {
		return call
	}
	return node
}

func (c *Clause) operator() string { return c.written(c.node).AsCall().FunctionName() }

// Eval evaluates the clause. Explaining evaluates parts many times over, so each starts with a fresh cost limit.
func (c *Clause) Eval(s *Scope) (Value, error) {
	s.ticks = 0
	return c.program.Eval(s)
}

// Positive is the clause without its leading !, if it has one.
func (c *Clause) Positive() *Clause {
	if c.operator() == operators.LogicalNot {
		return c.parts[0]
	}
	return c
}

// Variable is the name that the clause consists of, if it is no more than that.
func (c *Clause) Variable() string { return c.node.AsIdent() }

// truth is one of false, unknown or failed, and true, in that order.
func (c *Clause) truth(s *Scope) int {
	switch value, err := c.Eval(s); {
	case err != nil || Unknown(value):
		return 1
	case Holds(value):
		return 2
	}
	return 0
}

// Deciding descends through &&, ||, ! and ?: to the operands that settled the clause.
func (c *Clause) Deciding(s *Scope) []*Clause {
	var deciding []*Clause
	switch operator := c.operator(); operator {
	case operators.LogicalAnd, operators.LogicalOr:
		outcome := c.truth(s)
		oneIsEnough := outcome == 0 && operator == operators.LogicalAnd || outcome == 2 && operator == operators.LogicalOr
		for _, part := range c.parts {
			if part.truth(s) == outcome && (deciding == nil || !oneIsEnough) {
				deciding = append(deciding, part.Deciding(s)...)
			}
		}
	case operators.LogicalNot:
		if c.parts[0].parts != nil {
			deciding = c.parts[0].Deciding(s)
		}
	case operators.Conditional:
		deciding = c.parts[0].Deciding(s)
		if branch := []*Clause{c.parts[2], nil, c.parts[1]}[c.parts[0].truth(s)]; branch != nil && !isConstant(branch.node) {
			deciding = append(deciding, branch.Deciding(s)...)
		}
	}
	if deciding == nil {
		return []*Clause{c}
	}
	return deciding
}

// Operands are the values that a clause compares or tests, other than constants.
func (c *Clause) Operands() []*Clause {
	node := c.written(c.node)
	arguments := argumentsOf(node.AsCall())
	switch {
	case node.Kind() == ast.SelectKind, c.operator() == operators.Index:
		return c.pathStart()
	case c.operator() == "is":
		return []*Clause{c.derived(fmt.Sprintf("%s.condition(%s)", c.part(arguments[0]).Source, c.part(arguments[1]).Source))}
	case c.operator() == "bind":
		return nil
	case node != c.node:
		arguments = arguments[:1] // the others of a macro need its loop variable
	}
	var operands []*Clause
	for _, argument := range arguments {
		if isConstant(argument) {
			continue
		}
		operand := c.part(argument)
		operands = append(operands, operand)
		if operand.operator() == "size" {
			operands = append(operands, operand.Operands()...)
		}
	}
	return operands
}

// pathStart is the call that a path of fields starts from, since it may be what was missing.
func (c *Clause) pathStart() []*Clause {
	for node := c.node; ; {
		switch {
		case node.Kind() == ast.SelectKind:
			node = node.AsSelect().Operand()
		case node.AsCall().FunctionName() == operators.Index:
			node = node.AsCall().Args()[0]
		case node.Kind() == ast.IdentKind:
			return nil
		default:
			return []*Clause{c.part(node)}
		}
	}
}

func isConstant(node ast.Expr) bool {
	return node.Kind() == ast.LiteralKind ||
		node.Kind() == ast.ListKind && !slices.ContainsFunc(node.AsList().Elements(), func(e ast.Expr) bool { return !isConstant(e) })
}

// Turn is the test of a loop, on one item.
type Turn struct {
	Item, Test *Clause
}

// maxTurns bounds the search for telling items in a long list.
const maxTurns = 200

// Turns gives, for exists, all and filter, the item that settled the loop, or else its first few.
func (c *Clause) Turns(s *Scope, few int) []Turn {
	settling, ok := map[string]int{"exists": 2, "filter": 2, "all": 0}[c.operator()]
	if !ok {
		return nil
	}
	arguments := argumentsOf(c.written(c.node).AsCall())
	list, name := c.part(arguments[0]), arguments[1].AsIdent()
	value, _ := list.Eval(s) // a failure has no items
	items, ok := value.(traits.Lister)
	var turns []Turn
	for i := 0; ok && i < min(length(items), maxTurns); i++ {
		inner := &Clause{Offset: c.Offset, tree: c.tree, bound: func(source string) string {
			return c.bound(fmt.Sprintf("cel.bind(%s, (%s)[%d], %s)", name, list.Source, i, source))
		}}
		turn := Turn{inner.derived(name), inner.part(arguments[2])}
		if turn.Test.truth(s) == settling {
			return []Turn{turn}
		}
		turns = append(turns, turn)
	}
	return turns[:min(len(turns), few)]
}
