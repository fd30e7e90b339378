package expr

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cel.dev/cel-go/common/ast"
	"cel.dev/cel-go/common/operators"

	"winnow/analyze/internal/logscan"
	"winnow/parsers/logline"
	"winnow/signatures"
)

// Shape is what is known of a value before any bundle is read. A missing field is
// null, so without it a misspelt one would go unnoticed. Nil may be anything.
type Shape struct {
	fields map[string]*Shape
	// evolves says that other versions may have further fields, and open that anything may be there.
	evolves, open bool
	isList        bool
	item          *Shape
	oneOf         []*Shape
}

// noShape is that of a literal and of the items of []: it fits any other.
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

func (s *Shape) add(name string, field *Shape) {
	if other, has := s.fields[name]; has {
		field = Either(other, field)
	}
	s.fields[name] = field
}

func (s *Shape) alternatives() []*Shape {
	if s.oneOf != nil {
		return s.oneOf
	}
	return []*Shape{s}
}

// Either describes a value that has one of two shapes.
func Either(a, b *Shape) *Shape {
	switch {
	case a == b, b == noShape:
		return a
	case a == noShape:
		return b
	case a == nil || b == nil || a.isList != b.isList:
		return nil
	case a.isList:
		return ListShape(Either(a.item, b.item))
	}
	more := slices.DeleteFunc(slices.Clone(b.alternatives()), func(s *Shape) bool { return slices.Contains(a.alternatives(), s) })
	return &Shape{oneOf: slices.Concat(a.alternatives(), more)}
}

// Checker refuses the kinds and fields that cannot be meant. What it is given must compile.
type Checker struct {
	Variables map[string]*Shape
	// Unconfirmed collects the fields that it can neither refuse nor vouch for.
	Unconfirmed []Reference

	tree  *syntaxTree
	fault error
}

// Program checks an expression, and returns the shape of its result.
func (c *Checker) Program(p *Program) (*Shape, error) {
	if c.tree, c.fault = parse(p.source, language().parser); c.fault != nil {
		return nil, c.fault
	}
	shape := c.shape(c.tree.Expr())
	return shape, c.fault
}

// Template checks each expression of a template.
func (c *Checker) Template(t *Template) error {
	pieces, err := t.parse()
	for _, p := range pieces {
		if p.program == nil {
			continue
		}
		earlier := len(c.Unconfirmed)
		if _, err := c.Program(p.program); err != nil {
			return &SyntaxError{p.offset + OffsetOf(err), err.Error()}
		}
		for i := range c.Unconfirmed[earlier:] {
			c.Unconfirmed[earlier+i].Offset += p.offset
		}
	}
	return err
}

func (c *Checker) fail(e ast.Expr, name, message string) {
	if c.fault == nil {
		c.fault = &SyntaxError{c.tree.offsetOfName(e, name), message}
	}
}

func (c *Checker) shape(e ast.Expr) *Shape {
	switch e.Kind() {
	case ast.IdentKind:
		return c.Variables[e.AsIdent()]
	case ast.LiteralKind:
		return noShape
	case ast.SelectKind:
		return c.field(e, c.shape(e.AsSelect().Operand()), e.AsSelect().FieldName())
	case ast.ListKind:
		item := noShape
		for _, element := range e.AsList().Elements() {
			item = Either(item, c.shape(element))
		}
		return ListShape(item)
	case ast.MapKind:
		shape := &Shape{fields: map[string]*Shape{}, evolves: true}
		for _, entry := range e.AsMap().Entries() {
			pair := entry.AsMapEntry()
			shape.open = c.shape(pair.Key()) != noShape || shape.open
			shape.add(literalText(pair.Key()), c.shape(pair.Value()))
		}
		return shape
	case ast.CallKind:
		return c.call(e)
	case ast.ComprehensionKind:
		return c.loop(e.AsComprehension())
	default:
		return nil
	}
}

func (c *Checker) field(e ast.Expr, of *Shape, name string) *Shape {
	if of == nil || of == noShape {
		of = &Shape{open: true}
	}
	var names []string
	result, open, evolves := noShape, false, false
	for _, one := range of.alternatives() {
		if field, has := one.fields[name]; has || one.open {
			result = Either(result, field)
		}
		names, open, evolves = slices.AppendSeq(names, maps.Keys(one.fields)), open || one.open, evolves || one.evolves
	}
	if slices.Contains(names, name) {
		return result
	}
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	switch hint := misspelt(name, slices.Clone(names)); {
	case of.isList:
		c.fail(e, name, fmt.Sprintf("a list has no field %s; take one item, as in .first().%[1]s", name))
	case open || evolves && hint == "":
		c.Unconfirmed = append(c.Unconfirmed, Reference{name, c.tree.offsetOfName(e, name)})
	case evolves:
		c.fail(e, name, "no field is called "+name+hint)
	default:
		c.fail(e, name, "no capture or field is called "+name+cmp.Or(signatures.DidYouMean(name, names), "; there are "+strings.Join(names, ", ")))
	}
	return nil
}

func (c *Checker) call(e ast.Expr) *Shape {
	name, arguments := e.AsCall().FunctionName(), argumentsOf(e.AsCall())
	a := mapSlice(arguments, c.shape)
	switch name {
	case operators.Conditional:
		return Either(a[1], a[2])
	case operators.Add, "or":
		return Either(a[0], a[1])
	case operators.Index:
		if key := literalText(arguments[1]); key != "" {
			return c.field(arguments[1], a[0], key)
		}
		return c.result("item", a, nil)
	case "reverse", "slice", "@sortByAssociatedKeys":
		return a[0]
	}
	function := language().own[name]
	kind, err := KindShape(function.literal("kind", arguments))
	if err != nil {
		c.fail(e, function.literal("kind", arguments), err.Error())
	}
	within := kind
	for step := range strings.FieldsFuncSeq(function.literal("path", arguments), func(r rune) bool { return r == '.' }) {
		within = c.field(e, within.Item(), step)
	}
	return c.result(function.gives, a, kind)
}

// result reads a Function's gives.
func (c *Checker) result(gives string, a []*Shape, kind *Shape) *Shape {
	if item, isList := strings.CutPrefix(gives, "[]"); isList {
		return ListShape(c.result(item, a, kind))
	}
	switch gives {
	case "kind":
		return kind
	case "hit":
		return HitShape()
	case "leaf":
		leaf := a[0]
		for leaf != leaf.Item() {
			leaf = leaf.Item()
		}
		return leaf
	case "item":
		if a[0] != a[0].Item() {
			return a[0].Item()
		}
	}
	return apis()[gives]
}

func (c *Checker) loop(loop ast.ComprehensionExpr) *Shape {
	item, result, outer := c.shape(loop.IterRange()).Item(), c.shape(loop.AccuInit()), c.Variables
	defer func() { c.Variables = outer }()
	c.Variables = map[string]*Shape{}
	maps.Copy(c.Variables, outer)
	c.Variables[loop.IterVar()], c.Variables[loop.AccuVar()] = item, result
	c.Variables[loop.AccuVar()] = Either(result, c.shape(loop.LoopStep()))
	return c.shape(loop.Result())
}
