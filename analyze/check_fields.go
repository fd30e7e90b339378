package analyze

import (
	"regexp"
	"strings"

	"winnow/analyze/internal/expr"
	"winnow/signatures"
)

// checkFields finds misspelt captures and fields of matches and hits. The rule's expressions and patterns must compile.
func (r *rule) checkFields() []error {
	shapes := r.shapes()
	var faults []error
	check := func(source signatures.Text, checker func(map[string]*expr.Shape) error) {
		lookup := strings.TrimSuffix(strings.TrimPrefix(source.Field, "with."), ".where")
		shapes[itemVariable] = shapes[lookup].Item()
		if err := checker(shapes); err != nil {
			faults = append(faults, source.At(expr.OffsetOf(err)).Errorf("%v", err))
		}
	}
	r.Walk(func(expression *signatures.Expression) {
		check(expression.Text, func(variables map[string]*expr.Shape) error {
			_, err := r.programs[expression].CheckFields(variables)
			return err
		})
	}, func(template *signatures.Template) {
		check(template.Text, r.templates[template].CheckFields)
	})
	return faults
}

// shapes says what is known of the rule's variables.
func (r *rule) shapes() map[string]*expr.Shape {
	shapes := map[string]*expr.Shape{
		errorVariable:   expr.MatchShape(append(captures(signatures.Values(r.Recognises)), passingField)...),
		troubleVariable: expr.RecordShape("signature", "variant", "severity", "title", "summary"),
	}
	if r.eachLine != nil {
		shapes[selfVariable] = r.eachLine.shape().Item()
	}
	for i := range r.With {
		if l := r.lookups[r.With[i].Name]; l.Value.Set() {
			shapes[l.Name], _ = r.programs[&l.Value].CheckFields(shapes) // checkFields reports the fault
		} else {
			shapes[l.Name] = l.shape()
		}
	}
	return shapes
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
		compiled, err := regexp.Compile(pattern)
		if err != nil {
			continue // the fault of the class that lent it
		}
		for _, name := range compiled.SubexpNames() {
			if name != "" {
				names = append(names, name)
			}
		}
	}
	return names
}
