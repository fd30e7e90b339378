package signatures

// Walk visits every expression and template that the signature gives.
func (s *Signature) Walk(expression func(*Expression), template func(*Template)) {
	w := walker{expression, template}
	w.expressions(&s.Where)
	for i := range s.With {
		lookup := &s.With[i]
		w.expressions(&lookup.Value, &lookup.Text, &lookup.Of, &lookup.Where)
	}
	w.expressions(&s.Exposed, &s.When, &s.Suspected, &s.Recovered, &s.Subject, &s.Since)
	w.templates(&s.Group)
	w.diagnosis(&s.Diagnosis)
	for i := range s.Variants {
		w.expressions(&s.Variants[i].When)
		w.diagnosis(&s.Variants[i].Diagnosis)
	}
	for i := range s.Collect {
		collect := &s.Collect[i]
		w.expressions(&collect.Lookup, &collect.If)
		w.templates(&collect.Missing, &collect.Command)
	}
	w.lists(s.Messages, s.Affects, s.Echoes, s.Blames)
}

type walker struct {
	expression func(*Expression)
	template   func(*Template)
}

func (w walker) expressions(all ...*Expression) {
	for _, expression := range all {
		if expression.Set() {
			w.expression(expression)
		}
	}
}

func (w walker) lists(lists ...[]Expression) {
	for _, list := range lists {
		for i := range list {
			w.expressions(&list[i])
		}
	}
}

func (w walker) templates(all ...*Template) {
	for _, template := range all {
		if template.Set() {
			w.template(template)
		}
	}
}

func (w walker) diagnosis(d *Diagnosis) {
	w.templates(&d.Title, &d.Summary, &d.Cause)
	w.lists(d.Evidence)
	for i := range d.Remedy {
		step := &d.Remedy[i]
		w.expressions(&step.If)
		w.templates(&step.Text, &step.Command)
	}
}
