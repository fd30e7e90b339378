package analyze

import (
	"slices"

	"winnow/analyze/internal/expr"
	"winnow/analyze/report"
	"winnow/analyze/report/explanation"
)

var exposureReasons = map[explanation.Verdict]string{
	explanation.Fires:     "exposed holds, and no symptom was found",
	explanation.HeldBack:  "exposed holds, but versions, duringUpdate or a symptom keeps the note out",
	explanation.Undecided: "exposed needs what was not collected",
	explanation.RuledOut:  "exposed does not hold",
}

// exposureTrials gives the ClusterVersion, already judged, if the signature has exposed.
func (x *explainer) exposureTrials() []*trial {
	if !x.rule.Exposed.Set() {
		return nil
	}
	m, verdict := x.exposure(x.rule)
	cluster := m.subject
	if !x.asksAbout(cluster) {
		return nil
	}
	t := &trial{subject: cluster, gate: &x.rule.Exposed, verdict: explanation.RuledOut, prepare: func(m *match) { m.reset(expr.Object(cluster), cluster) }}
	switch {
	case slices.ContainsFunc(x.findings, func(f report.Finding) bool { return f.Signature == x.rule.id && f.Variant == exposedVariant }):
		t.verdict = explanation.Fires
	case expr.Holds(verdict):
		t.verdict = explanation.HeldBack
	case expr.Unknown(verdict):
		t.verdict = explanation.Undecided
	}
	return []*trial{t}
}
