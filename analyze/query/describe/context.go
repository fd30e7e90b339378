package describe

import (
	"cmp"
	"slices"

	"winnow/analyze"
	"winnow/analyze/query/events"
	"winnow/analyze/render/terminal"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

var presences = map[graph.Presence]string{graph.Present: "present", graph.Absent: "absent", graph.NotCollected: "not collected"}

func (p *page) related() {
	type relation struct {
		how     string
		key     graph.Key
		trouble string
	}
	var relations []relation
	seen := map[graph.Key]bool{}
	add := func(how string, key graph.Key) {
		if seen[key] {
			return
		}
		seen[key] = true
		r := relation{how: how, key: key}
		if about := p.findingsOf(key); len(about) > 0 && about[0].Stands() {
			r.trouble = string(about[0].Severity) + ": " + about[0].Title
		}
		relations = append(relations, r)
	}
	for _, owner := range p.graph.Owners(p.original) {
		add("owned by", owner)
	}
	for _, edge := range p.graph.Dependencies(p.original) {
		add(string(edge.Type), edge.To)
	}
	for _, edge := range p.graph.Dependents(p.object.Key) {
		if edge.Type != graph.Owns && edge.Type != graph.Contains {
			add("needed by", edge.From)
		}
	}
	if len(relations) == 0 {
		return
	}
	// Trouble goes first, so that a long list is not cut before it.
	slices.SortStableFunc(relations, func(a, b relation) int { return min(1, len(b.trouble)) - min(1, len(a.trouble)) })
	p.line("\nRelated:")
	var table terminal.Table
	for _, r := range relations[:min(mostLines, len(relations))] {
		_, presence := p.graph.Lookup(r.key)
		table.Add(r.how, r.key.String(), presences[presence], r.trouble)
	}
	p.table("  ", &table)
	if len(relations) > mostLines {
		p.line("  … %d more", len(relations)-mostLines)
	}
}

func (p *page) events() {
	// Events about a cluster-scoped object are kept in the default namespace.
	namespace := cmp.Or(p.object.Namespace, "default")
	switch about := p.graph.Events(p.object.Key); {
	case len(about) > 0:
		p.line("\nEvents:")
		p.table("  ", events.Table(about, p.graph.CapturedAt, events.Layout{}, p.masking))
	case p.object.GroupKind == graph.Host || p.object.Group == graph.DerivedGroup:
	case p.graph.Listed(graph.Event, namespace):
		p.line("\nEvents: none")
	default:
		p.line("\nEvents: not collected; collect with: %s", graph.InspectNamespace(namespace))
	}
}

// unchecked keeps "Findings: none" from passing for a clean bill of health.
func (p *page) unchecked() {
	for _, gap := range p.report.Unchecked {
		if gap.Subject == analyze.SubjectOf(p.object.Key) {
			p.line("  Not checked for lack of %s (%s); collect with: %s", gap.Missing, gap.Signature, gap.Collect)
		}
	}
}

func (p *page) findingsOf(key graph.Key) (about []report.Finding) {
	for _, finding := range p.report.Findings {
		if slices.Contains(finding.Members, key) {
			about = append(about, finding)
		}
	}
	return about
}

func (p *page) findings() {
	if p.object.IsCopiedCSV() {
		home := cmp.Or(p.object.Label("olm.copiedFrom"), p.object.Annotation("olm.operatorNamespace"), "another namespace")
		p.line("\nFindings: this is a copy; describe the original in %s", home)
		return
	}
	about := p.findingsOf(p.object.Key)
	if len(about) == 0 {
		p.line("\nFindings: none")
		return
	}
	p.line("\nFindings:")
	for _, finding := range about {
		p.line("  %s, %s: %s (%s)", finding.Severity, finding.State, finding.Title, finding.Signature)
		p.line("    %s", finding.Summary)
		cause := p.rootCause(finding)
		if cause.ID != finding.ID {
			p.line("    Caused by %s: %s (%s)", cause.Subject, cause.Title, cause.Signature)
		}
		for _, step := range cause.Remedy {
			p.line("    Fix: %s", step.Text)
			if step.Destructive {
				p.line("      (destructive)")
			}
			if step.Command != "" {
				p.line("      %s", step.Command)
			}
		}
	}
}

func (p *page) rootCause(finding report.Finding) report.Finding {
	for range p.report.Findings {
		i := slices.IndexFunc(p.report.Findings, func(f report.Finding) bool { return finding.CausedBy != nil && f.ID == *finding.CausedBy })
		if i < 0 {
			break
		}
		finding = p.report.Findings[i]
	}
	return finding
}
