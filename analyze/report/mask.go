package report

import "winnow/analyze/secret"

// Mask hides the secrets in every text of r. It is the one place where reports are masked.
func (r *Report) Mask() {
	b := &r.Bundle
	mask(&b.ClusterID, &b.Version)
	maskEach(b.Inputs)
	maskEach(b.Hosts)
	for i := range r.Findings {
		r.Findings[i].mask()
	}
	for i := range r.Unchecked {
		u := &r.Unchecked[i]
		u.Subject.mask()
		mask(&u.Missing, &u.Collect)
	}
	for i := range r.Problems {
		p := &r.Problems[i]
		mask(&p.Input, &p.File, &p.Message)
	}
}

func (f *Finding) mask() {
	mask(&f.Title, &f.Summary, &f.Cause, &f.Change)
	maskEach(f.References)
	f.Subject.mask()
	for i := range f.Also {
		f.Also[i].mask()
	}
	for i := range f.Workloads {
		f.Workloads[i].mask()
	}
	for i := range f.Evidence {
		e := &f.Evidence[i]
		mask(&e.Input, &e.File, &e.Quote)
	}
	for i := range f.Remedy {
		mask(&f.Remedy[i].Text, &f.Remedy[i].Command)
	}
}

func (s *Subject) mask() { mask(&s.Group, &s.Kind, &s.Namespace, &s.Name) }

func mask(texts ...*string) {
	for _, text := range texts {
		*text = secret.Text(*text)
	}
}

func maskEach(texts []string) {
	for i := range texts {
		mask(&texts[i])
	}
}
