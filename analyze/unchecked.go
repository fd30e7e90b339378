package analyze

import (
	"winnow/analyze/internal/expr"
	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/signatures"
)

// unchecked lists what would take a trouble further. Gaps around healthy or
// fully explained objects are left out: every bundle has thousands.
func unchecked(findings []*finding, undecided []undecided) []report.Unchecked {
	type request struct {
		subject graph.Key
		command string
	}
	var entries []report.Unchecked
	asked := map[request]bool{}
	ask := func(rule *rule, subject graph.Key, gaps []graph.Gap) {
		for _, gap := range gaps {
			if !asked[request{subject, gap.Collect}] {
				asked[request{subject, gap.Collect}] = true
				entries = append(entries, report.Unchecked{Signature: rule.id, Subject: SubjectOf(subject), Missing: gap.Missing, Collect: gap.Collect})
			}
		}
	}
	unexplained := map[graph.Key]bool{}
	for _, f := range findings {
		root := f.root()
		open := root.rule.layer != signatures.Known && root.subject.Key == f.subject.Key
		if f.notable() && (f == root || open) {
			ask(f.rule, f.subject.Key, f.gaps())
			for _, twin := range f.twins {
				ask(f.rule, f.subject.Key, twin.gaps())
			}
			unexplained[f.subject.Key] = unexplained[f.subject.Key] || open
		}
	}
	for _, u := range undecided {
		if unexplained[u.subject] {
			ask(u.rule, u.subject, u.gaps)
		}
	}
	return entries
}

func (m *match) gaps() []graph.Gap {
	var gaps []graph.Gap
	for i := range m.rule.Collect {
		switch collect := &m.rule.Collect[i]; {
		case collect.Lookup.Set():
			gaps = append(gaps, m.scope.Gaps(m.eval(&collect.Lookup))...)
		case !collect.If.Set() || expr.Holds(m.eval(&collect.If)):
			gaps = append(gaps, graph.Gap{Missing: m.prose(&collect.Missing), Collect: m.command(&collect.Command)})
		}
	}
	return gaps
}
