package analyze

import (
	"regexp/syntax"
	"slices"
	"strings"

	"winnow/analyze/internal/expr"
	"winnow/signatures"
)

// Unconfirmed lists the fields that a signature reads and no known API vouches for, each where it stands.
func (e *Engine) Unconfirmed(id string) (fields []signatures.Text) {
	if i := slices.Index(ids(e.rules), id); i >= 0 {
		_, fields = e.rules[i].checkFields()
	}
	return fields
}

// checkFields finds misspelt kinds, fields and captures. The rule's expressions and patterns must compile.
func (r *rule) checkFields() (faults []error, unconfirmed []signatures.Text) {
	shapes, err := r.shapes()
	if err != nil {
		return []error{err}, nil
	}
	check := func(source signatures.Text, run func(*expr.Checker) error) {
		lookup := strings.TrimSuffix(strings.TrimPrefix(source.Field, "with."), ".where")
		shapes[itemVariable] = shapes[lookup].Item()
		checker := &expr.Checker{Variables: shapes}
		if err := run(checker); err != nil {
			faults = append(faults, source.At(expr.OffsetOf(err)).Errorf("%v", err))
		}
		for _, field := range checker.Unconfirmed {
			unconfirmed = append(unconfirmed, signatures.Text{Value: field.Name, Position: source.At(field.Offset)})
		}
	}
	r.Walk(func(expression *signatures.Expression) {
		check(expression.Text, func(c *expr.Checker) error {
			_, err := c.Program(expr.New(expression.Value))
			return err
		})
	}, func(template *signatures.Template) {
		check(template.Text, func(c *expr.Checker) error { return c.Template(expr.NewTemplate(template.Value)) })
	})
	return faults, unconfirmed
}

// shapes says what is known of the rule's variables.
func (r *rule) shapes() (map[string]*expr.Shape, error) {
	object, _ := expr.KindShape(everyKind)
	shapes := map[string]*expr.Shape{
		selfVariable: object, membersVariable: expr.ListShape(object),
		errorVariable:   expr.MatchShape(append(captures(signatures.Values(r.Recognises)), passingField)...),
		troubleVariable: expr.RecordShape("signature", "variant", "severity", "title", "summary"),
	}
	for i, name := range r.Each {
		kind, err := expr.KindShape(name.Value)
		if err != nil {
			return nil, name.Errorf("%v", err)
		} else if i > 0 {
			kind = expr.Either(shapes[selfVariable], kind)
		}
		shapes[selfVariable] = kind
	}
	if r.eachLine != nil {
		shapes[selfVariable] = r.eachLine.shape().Item()
	}
	for i := range r.With {
		if l := r.lookups[r.With[i].Name]; l.Value.Set() {
			shapes[l.Name], _ = (&expr.Checker{Variables: shapes}).Program(expr.New(l.Value.Value)) // checkFields reports the fault
		} else {
			shapes[l.Name] = l.shape()
		}
	}
	return shapes, nil
}

func (l *lookup) shape() *expr.Shape {
	names := captures(append([]string{l.After.Value}, l.wordings...))
	switch {
	case l.ReadsLogs():
		return expr.ListShape(expr.HitShape(names...))
	case l.All:
		return expr.ListShape(expr.MatchShape(names...))
	}
	return expr.MatchShape(names...)
}

func captures(patterns []string) []string {
	var names []string
	for _, pattern := range patterns {
		tree, err := syntax.Parse(pattern, syntax.Perl)
		if err != nil {
			continue // the fault of the class that lent it
		}
		for _, name := range tree.CapNames() {
			if name != "" {
				names = append(names, name)
			}
		}
	}
	return names
}
