package get

import (
	"slices"

	"winnow/analyze/report"
	"winnow/parsers/graph"
)

// Inside is what happened in a namespace.
type Inside struct {
	// Phases counts the collected pods.
	Phases map[string]int
	// Warnings are the events of that type, the oldest first.
	Warnings []*graph.Object
	Findings []*report.Finding
}

func (d *Description) lookInside(found *report.Report) {
	if d.Object.GroupKind != graph.Namespace {
		return
	}
	name := d.Object.Name
	d.Inside = &Inside{Phases: map[string]int{}}
	for _, pod := range d.Graph.List(graph.Pod, name) {
		d.Inside.Phases[pod.Body.Get("status", "phase").Str()]++
	}
	for _, event := range d.Graph.List(graph.Event, name) {
		if event.Body.Field("type").Str() == "Warning" {
			d.Inside.Warnings = append(d.Inside.Warnings, event)
		}
	}
	slices.SortStableFunc(d.Inside.Warnings, func(a, b *graph.Object) int { return a.Time().Compare(b.Time()) })
	for i := range found.Findings {
		if f := &found.Findings[i]; f.Subject.Key().Namespace == name || slices.ContainsFunc(f.Members, func(member graph.Key) bool { return member.Namespace == name }) {
			d.Inside.Findings = append(d.Inside.Findings, f)
		}
	}
}
