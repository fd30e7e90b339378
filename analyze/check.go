package analyze

import (
	"errors"
	"regexp/syntax"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"winnow/analyze/internal/expr"
	"winnow/signatures"
)

// The variables that the engine supplies.
const (
	selfVariable    = "self"
	membersVariable = "members"
	itemVariable    = "it"
	errorVariable   = "error"
	troubleVariable = "trouble"
)

// checkRule finds what the loader cannot: faults in expressions, patterns and references to other signatures.
func (e *Engine) checkRule(r *rule) []error {
	var faults []error
	r.Walk(func(expression *signatures.Expression) {
		references, err := expr.New(expression.Value).Variables()
		faults = append(faults, r.checkNames(expression.Text, references, err))
	}, func(template *signatures.Template) {
		references, err := expr.NewTemplate(template.Value).Variables()
		faults = append(faults, r.checkNames(template.Text, references, err))
	})
	for i := range r.With {
		faults = append(faults, e.checkLookup(r.lookups[r.With[i].Name]))
	}
	if r.eachLine != nil {
		faults = append(faults, e.checkLookup(r.eachLine))
	}
	faults = append(faults, checkWordings(r.Recognises))
	for _, affected := range r.Versions {
		for _, bound := range []signatures.Text{affected.From, affected.Fixed} {
			if _, err := version.ParseGeneric(bound.Value); bound.Set() && err != nil {
				faults = append(faults, bound.Errorf("must be a version such as 4.14.8"))
			}
		}
	}
	for _, explained := range r.Explains {
		if !slices.Contains(e.tags, explained.Value) && !slices.ContainsFunc(append(ids(e.rules), e.disabled...), func(id string) bool { return signatures.Matches(explained.Value, id) }) {
			faults = append(faults, explained.Errorf("no signature is called %s%s", explained.Value, signatures.DidYouMean(explained.Value, append(ids(e.rules), e.tags...))))
		}
	}
	if errors.Join(faults...) != nil {
		return faults
	}
	faults, _ = r.checkFields()
	return faults
}

func ids(rules []*rule) []string {
	all := make([]string, len(rules))
	for i, r := range rules {
		all[i] = r.id
	}
	return all
}

// checkNames lets a lookup read only those above it, which rules out cycles.
func (r *rule) checkNames(source signatures.Text, references []expr.Reference, err error) error {
	if err != nil {
		return source.At(expr.OffsetOf(err)).Errorf("%v", err)
	}
	known := []string{selfVariable, membersVariable}
	if r.layer == signatures.Class {
		known = append(known, errorVariable, troubleVariable)
	}
	for _, l := range r.With {
		if source.Field == l.Field+".where" {
			known = append(known, itemVariable)
		}
		if source.Field == l.Field || strings.HasPrefix(source.Field, l.Field+".") {
			break
		}
		known = append(known, l.Name)
	}
	for _, reference := range references {
		switch at := source.At(reference.Offset); {
		case slices.Contains(known, reference.Name):
		case r.lookups[reference.Name] != nil:
			return at.Errorf("%s is used before it is defined", reference.Name)
		default:
			return at.Errorf("unknown name %s%s", reference.Name, signatures.DidYouMean(reference.Name, known))
		}
	}
	return nil
}

func (e *Engine) checkLookup(l *lookup) error {
	if slices.Contains([]string{selfVariable, membersVariable, itemVariable, errorVariable, troubleVariable}, l.Name) {
		return l.Errorf("%s is a name that winnow supplies", l.Name)
	}
	if l.Class.Set() && len(l.wordings) == 0 {
		return l.Class.Errorf("no error class is called %s%s", l.Class.Value, signatures.DidYouMean(l.Class.Value, ids(e.classes)))
	}
	if err := checkWordings(append([]signatures.Text{l.After}, l.Match...)); err != nil || !l.ReadsLogs() {
		return err
	}
	if err := e.patterns[l.search].Validate(); err != nil {
		return l.Errorf("%v", err)
	}
	return nil
}

func checkWordings(wordings []signatures.Text) error {
	for _, wording := range wordings {
		tree, err := syntax.Parse(wording.Value, syntax.Perl)
		if err != nil {
			offset := 0
			if fault, ok := errors.AsType[*syntax.Error](err); ok {
				offset = strings.Index(wording.Value, fault.Expr)
			}
			return wording.At(offset).Errorf("%v", err)
		}
		for _, name := range tree.CapNames() {
			if slices.Contains(expr.ReservedFields, name) {
				return wording.At(strings.Index(wording.Value, "<"+name+">")+1).Errorf("a capture cannot be called %s, which every match has already", name)
			}
		}
	}
	return nil
}
