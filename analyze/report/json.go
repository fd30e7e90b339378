package report

import (
	"encoding/json"
	"fmt"
	"io"
)

// ForJSON gives r with its verdict, times in UTC and no nil list.
func (r *Report) ForJSON() Report {
	checked := r.Checked
	checked.Judged, checked.NotCollected, checked.PassedOver = orEmpty(checked.Judged), orEmpty(checked.NotCollected), orEmpty(checked.PassedOver)
	out := Report{Schema, r.Judge(), r.Activity, r.Bundle, checked, make([]Finding, len(r.Findings)), []Lead{}, orEmpty(r.Unchecked), orEmpty(r.Problems)}
	for _, lead := range r.Leads {
		lead.Evidence = orEmpty(lead.Evidence)
		out.Leads = append(out.Leads, lead)
	}
	b := &out.Bundle
	b.Inputs, b.Formats, b.CapturedAt = orEmpty(b.Inputs), orEmpty(b.Formats), b.CapturedAt.UTC()
	for i, f := range r.Findings {
		out.Findings[i] = f.ForJSON()
	}
	return out
}

// ForJSON gives f with its time in UTC and no nil list.
func (f Finding) ForJSON() Finding {
	f.Evidence, f.Remedy, f.References = orEmpty(f.Evidence), orEmpty(f.Remedy), orEmpty(f.References)
	f.Since = f.Since.UTC()
	return f
}

// Read reads the JSON form.
func Read(in io.Reader) (*Report, error) {
	var r Report
	if err := json.NewDecoder(in).Decode(&r); err != nil {
		return nil, fmt.Errorf("not a winnow report: %w", err)
	}
	if r.Schema != Schema {
		return nil, fmt.Errorf("not a winnow report: schema is %q, not %q", r.Schema, Schema)
	}
	r.Verdict = r.Judge() // older reports have none
	return &r, nil
}

func orEmpty[T any](s []T) []T {
	if s == nil {
		return []T{}
	}
	return s
}
