package analyze

import (
	"slices"
	"strings"

	"winnow/analyze/internal/expr"
	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/signatures"
)

const exposedVariant = "exposed"

// Exposures judges the cluster's configuration against every known bug, for a question about another version.
func (c *Case) Exposures() []signatures.Exposure {
	r := newRun(c.engine, &c.World)
	var all []signatures.Exposure
	for _, rule := range c.engine.rules {
		if !rule.Exposed.Set() {
			continue
		}
		m, verdict := r.exposure(rule)
		exposure := signatures.Exposure{Signature: rule.Signature, Exposed: expr.Holds(verdict)}
		if gaps := m.scope.Gaps(verdict); len(gaps) > 0 {
			exposure.Collect = gaps[0].Collect
		} else if m.failed {
			exposure.Collect = "winnow signatures explain " + rule.id
		}
		all = append(all, exposure)
	}
	return all
}

func (r *run) exposure(rule *rule) (*match, expr.Value) {
	cluster := r.world.Graph.Ref(graph.Key{GroupKind: graph.ClusterVersion, Name: "version"})
	m := r.newMatch(rule)
	m.reset(expr.Object(cluster), cluster)
	return m, m.eval(&rule.Exposed)
}

// exposed gives a note for each bug of the running version that the cluster could meet, and shows no sign of.
// These take no part in folding: they explain nothing, and nothing explains them.
func (r *run) exposed(found []*match) []report.Finding {
	running := r.world.Graph.Version
	var notes []report.Finding
	for _, rule := range r.engine.rules {
		if !rule.Exposed.Set() || rule.DuringUpdate || !rule.Fits(running) || !r.engine.selection.Chooses(rule.id) ||
			slices.ContainsFunc(found, func(m *match) bool { return m.rule == rule }) {
			continue
		}
		m, verdict := r.exposure(rule)
		if !expr.Holds(verdict) {
			continue
		}
		note := report.Finding{
			ID: (&finding{match: m}).id(), Signature: rule.id, Variant: exposedVariant, Layer: string(rule.layer), Severity: report.Info, State: report.Active,
			Subject: SubjectOf(m.subject.Key), Members: []graph.Key{m.subject.Key}, Count: 1, Title: "Exposed to a known bug: " + strings.TrimSuffix(rule.About.Value, "."),
			Summary: "The cluster runs " + running + ", and its configuration does not rule the bug out. No symptom was found.", References: signatures.Values(rule.References),
		}
		stated := m.subject.Body.Get("status", "desired", "version").Place()
		note.Evidence = []report.Evidence{{Input: stated.Input, File: stated.File, Line: stated.Line, Quote: "version: " + running}}
		for _, step := range rule.Remedy {
			// A step with an expression speaks of an object that the bug has struck.
			if !step.If.Set() && !strings.Contains(step.Text.Value+step.Command.Value, "${") {
				note.Remedy = append(note.Remedy, report.Step{Text: step.Text.Value, Command: step.Command.Value, Destructive: step.Destructive})
			}
		}
		m.nameBug(&note)
		notes = append(notes, note)
	}
	return notes
}

// nameBug adds what the signature's versions say for the cluster's own minor release.
func (m *match) nameBug(out *report.Finding) {
	if !m.rule.Bug.Set() {
		return
	}
	claim := "This is a known bug"
	if out.State == report.Suspected {
		claim = "This fits a known bug"
	}
	if affected, _ := m.rule.Versions.Holding(m.run.world.Graph.Version); affected.Fixed.Set() {
		claim += ", fixed in " + affected.Fixed.Value
		out.Remedy = append(out.Remedy, report.Step{Text: "For the lasting fix, update to " + affected.Fixed.Value + " or later. See what the cluster is offered.", Command: "oc adm upgrade"})
	}
	out.Summary = claim + ". " + out.Summary
	out.References = slices.Insert(out.References, 0, m.rule.Bug.Value)
}
