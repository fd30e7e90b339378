package expr

import (
	"slices"

	"winnow/analyze/internal/health"
	"winnow/parsers/graph"
)

func healthFunctions() []Function {
	return []Function{
		{Usage: "failingConditions(object)", reads: nothingMore, gives: "[]condition", call: onObject(failingConditions),
			Doc: "The conditions of any kind that have reported a fault for ten minutes, or five if they quote an error; the most telling first. Disabled, finished and in-progress states are no fault."},
	}
}

// Health judges conditions and log lines by the world's word lists.
func (w *World) Health() *health.Rules {
	return remember(w, healthRules{}, func() *health.Rules { return health.New(w.Words) })
}

type healthRules struct{}

func failingConditions(s *Scope, o *graph.Object, _ []Value) Value {
	if s.Packs.Resting(o) {
		return List(nil)
	}
	var all []health.Condition
	for body := range o.Body.Get("status", "conditions").Items() {
		c := s.Health().Read(body)
		if s.Packs.Ignores(o.GroupKind, c.Type) {
			continue
		}
		if c.At = Time(section{body: body}); c.At.IsZero() {
			c.At = o.Time()
		}
		// Some controllers append to the list as to a history.
		if earlier := slices.IndexFunc(all, func(e health.Condition) bool { return e.Type == c.Type }); earlier < 0 {
			all = append(all, c)
		} else if !c.At.Before(all[earlier].At) {
			all[earlier] = c
		}
	}
	return mapList(health.Failing(all, s.lasted), func(c health.Condition) Value { return section{body: c.Body} })
}
