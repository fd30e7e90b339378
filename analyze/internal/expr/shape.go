package expr

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"
	"cel.dev/cel-go/common/types"

	"winnow/analyze/internal/logscan"
	"winnow/parsers/logline"
	"winnow/signatures"
)

// Shape is what is known of a value before any bundle is read. A missing field is
// null, so without it a misspelt capture would go unnoticed. Nil may be anything.
type Shape struct {
	fields map[string]*Shape // of a match or hit
	isList bool
	item   *Shape
}

// noShape is that of null and of the items of []: it fits any other.
var noShape = &Shape{}

// RecordShape describes a value with exactly these fields.
func RecordShape(fields ...string) *Shape {
	shape := &Shape{fields: map[string]*Shape{}}
	for _, name := range fields {
		shape.fields[name] = nil
	}
	return shape
}

// ListShape describes a list.
func ListShape(item *Shape) *Shape { return &Shape{isList: true, item: item} }

// MatchShape describes a match in a text.
func MatchShape(captures ...string) *Shape {
	return shapeOf(newMatch(Quote{}, "", nil, []string{""}), captures)
}

// HitShape describes a hit in a log.
func HitShape(captures ...string) *Shape {
	line := logscan.Sample{Source: &logline.Source{}}
	return shapeOf(Hit(&logscan.Hit{Sample: line, Lead: &line}), captures)
}

func shapeOf(sample Value, more []string) *Shape {
	r, ok := sample.(*record)
	if !ok {
		return nil
	}
	shape := RecordShape(more...)
	for name, field := range r.fields {
		shape.fields[name] = shapeOf(field, nil)
	}
	return shape
}

// Item is the shape of a list's items, or that of any other value itself.
func (s *Shape) Item() *Shape {
	if s != nil && s.isList {
		return s.item
	}
	return s
}

func either(a, b *Shape) *Shape {
	switch {
	case a == b, b == noShape:
		return a
	case a == noShape:
		return b
	case a != nil && b != nil && a.isList && b.isList:
		return ListShape(either(a.item, b.item))
	}
	return nil
}

// CheckFields refuses a field that a variable cannot have, and returns the shape of the result. The program must compile.
func (p *Program) CheckFields(variables map[string]*Shape) (*Shape, error) {
	tree, err := parse(p.source, language().parser)
	if err != nil {
		return nil, err
	}
	c := &shapeChecker{tree: tree, variables: variables}
	shape := c.shape(tree.Expr())
	return shape, c.fault
}

// CheckFields does the same for each expression of a template.
func (t *Template) CheckFields(variables map[string]*Shape) error {
	pieces, err := t.parse()
	for _, p := range pieces {
		if p.program == nil {
			continue
		}
		if _, err := p.program.CheckFields(variables); err != nil {
			return &SyntaxError{p.offset + OffsetOf(err), err.Error()}
		}
	}
	return err
}

type shapeChecker struct {
	tree      *syntaxTree
	variables map[string]*Shape
	fault     error
}

func (c *shapeChecker) shape(e ast.Expr) *Shape {
	switch e.Kind() {
	case ast.IdentKind:
		return c.variables[e.AsIdent()]
	case ast.LiteralKind:
		if e.AsLiteral() == Null {
			return noShape
		}
	case ast.SelectKind:
		return c.field(e, c.shape(e.AsSelect().Operand()), e.AsSelect().FieldName())
	case ast.ListKind:
		item := noShape
		for _, element := range e.AsList().Elements() {
			item = either(item, c.shape(element))
		}
		return ListShape(item)
	case ast.MapKind:
		for _, entry := range e.AsMap().Entries() {
			c.shape(entry.AsMapEntry().Key())
			c.shape(entry.AsMapEntry().Value())
		}
	case ast.CallKind:
		return c.call(e)
	case ast.ComprehensionKind:
		return c.loop(e.AsComprehension())
	default:
	}
	return nil
}

func (c *shapeChecker) field(e ast.Expr, of *Shape, name string) *Shape {
	if of == nil || of == noShape {
		return nil
	}
	shape, known := of.fields[name]
	if known || c.fault != nil {
		return shape
	}
	message := fmt.Sprintf("a list has no field %s; take one item, as in .first().%[1]s", name)
	if !of.isList {
		names := slices.Sorted(maps.Keys(of.fields))
		hint := signatures.DidYouMean(name, names)
		if hint == "" {
			hint = "; there are " + strings.Join(names, ", ")
		}
		message = "no capture or field is called " + name + hint
	}
	c.fault = &SyntaxError{c.tree.offsetOfName(e, name), message}
	return nil
}

func (c *shapeChecker) call(e ast.Expr) *Shape {
	arguments := argumentsOf(e.AsCall())
	a := make([]*Shape, max(len(arguments), 1))
	for i, argument := range arguments {
		a[i] = c.shape(argument)
	}
	isList := a[0] != nil && a[0].isList
	switch name := e.AsCall().FunctionName(); name {
	case "logErrors", "lastWords", "loggedAbout":
		return ListShape(HitShape())
	case "or":
		return either(a[0], a[1])
	case operators.Conditional:
		return either(a[1], a[2])
	case operators.Add:
		return either(a[0], a[1])
	case operators.Index, "first", "last":
		if key, ok := arguments[len(arguments)-1].AsLiteral().(types.String); ok && name == operators.Index {
			return c.field(arguments[1], a[0], string(key))
		} else if isList {
			return a[0].item
		}
	case "take", "distinct", "reverse", "slice", "@sortByAssociatedKeys":
		if isList {
			return a[0]
		}
	}
	return nil
}

func (c *shapeChecker) loop(loop ast.ComprehensionExpr) *Shape {
	item, result, outer := c.shape(loop.IterRange()).Item(), c.shape(loop.AccuInit()), c.variables
	defer func() { c.variables = outer }()
	c.variables = map[string]*Shape{}
	maps.Copy(c.variables, outer)
	c.variables[loop.IterVar()], c.variables[loop.AccuVar()] = item, result
	c.variables[loop.AccuVar()] = either(result, c.shape(loop.LoopStep()))
	return c.shape(loop.Result())
}
