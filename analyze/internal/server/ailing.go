package server

import (
	"slices"
	"time"

	"winnow/analyze/internal/contrast"
	"winnow/analyze/internal/logscan"
	"winnow/parsers/graph"
)

// Ailing gives the failures that a Ready application pod has kept logging up to capture, warnings that state one included,
// and when they began. If the log does not show that, they may be as old as the pod.
func (p *Probe) Ailing(pod *graph.Object) (hits []*logscan.Hit, since time.Time) {
	if isPlatform(pod.Namespace) || !pod.Is("Ready", "True") || pod.Body.Get("metadata", "deletionTimestamp").Exists() {
		return nil, since
	}
	for _, l := range p.linesOfPods([]*graph.Object{pod}) {
		if l.Time.IsZero() || !keepsOn(l.Hit, p.graph.MomentOfLog(l.Source).At) || l.Time.Sub(l.First) < sustained && l.Count < flood ||
			!l.failure && !statesError().MatchString(l.Text) {
			continue
		}
		if t := p.traitsOf(l); !t.noise && !t.routine {
			began := pod.Time()
			if contrast.Begins(p.logs.Tail(l.Source), l.First, l.Time, l.Count) {
				began = l.First
			}
			if hits = append(hits, l.Hit); began.After(since) {
				since = began
			}
		}
	}
	slices.SortStableFunc(hits, func(a, b *logscan.Hit) int { return b.Count - a.Count })
	return hits, since
}
