package analyze

import (
	"slices"

	"winnow/analyze/internal/cause"
	"winnow/analyze/internal/expr"
	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/signatures"
)

// reconsider asks whether a candidate would have fired without its grace period. Where the capture time is only
// a lower bound, the trouble may be of any age, so it stands, though as no more than a suspected warning.
func (o *outcome) reconsider(m *match, self expr.Value, subject *graph.Object) {
	m.reset(self, subject)
	m.scope.WaiveGrace()
	if fired, _ := m.decide(); !fired || !m.notable() || m.lead != "" {
		return
	}
	if !m.scope.Now().Inferred {
		o.young = append(o.young, m)
		return
	}
	m.unproved = true
	m.doubt()
	o.matches = append(o.matches, m)
}

func (m *match) doubt() { m.state, m.severity = report.Suspected, report.Warning }

// underWay tags a signature that reports work in progress, not a fault.
const underWay = "under-way"

// excuseWaiting leaves one warning for work in progress: what merely waits for it becomes info.
func excuseWaiting(findings []*finding) {
	for _, f := range findings {
		if root := f.root(); f != root && root.severity == report.Warning && slices.Contains(signatures.Values(root.rule.Tags), underWay) {
			f.severity = report.Info
		}
	}
}

// recentLeads names what was held back for its youth, once for each workload that no finding is about.
func (r *run) recentLeads(young []*match, findings []*finding) []report.Lead {
	g := r.world.Graph
	told := map[graph.Key]bool{}
	for _, f := range findings {
		for _, member := range f.everyone() {
			told[g.Anchor(member.Key)] = told[g.Anchor(member.Key)] || f.notable()
		}
	}
	young = slices.DeleteFunc(young, func(m *match) bool { return told[g.Anchor(m.subject.Key)] || !r.engine.selection.Chooses(m.rule.id) })
	held := regroup(merge(young), nil)
	// A pod says more than the workload that waits for it.
	slices.SortStableFunc(held, func(a, b *finding) int {
		return cause.Remoteness(a.subject.GroupKind) - cause.Remoteness(b.subject.GroupKind)
	})
	var leads []report.Lead
	bearing := newBearing(findings)
	for _, f := range held {
		if told[g.Anchor(f.subject.Key)] {
			continue
		}
		for _, member := range f.members {
			told[g.Anchor(member.Key)] = true
		}
		leads = append(leads, bearing.lead(f, report.Recent, f.tooYoung()))
	}
	return leads
}

func (f *finding) tooYoung() string {
	began := "It has only just begun"
	if age := f.scope.Now().At.Sub(f.since); !f.since.IsZero() && age > 0 {
		began = "It began " + expr.ShowDuration(age) + " before capture"
	}
	return sentence(f.prose(f.title())) + " " + began + ", and may heal by itself."
}
