package expr

import (
	"time"

	"cel.dev/cel-go/common/types"

	"winnow/analyze/internal/logscan"
	"winnow/parsers/graph"
)

func hostFunctions() []Function {
	return []Function{
		{Usage: "persists(hit, duration)", reads: nothingMore, call: onHit(persists),
			Doc: "Whether a host log's line still counts: it was written in that time before capture, or before its Node went down. " +
				"On a Ready Node it must be under 30 minutes old and later than the Node's recovery. A line without a date is measured from its log's end."},
	}
}

// readyMemory is how long a line can outweigh a Node that reports itself Ready.
const readyMemory = 30 * time.Minute

func persists(s *Scope, hit *logscan.Hit, a []Value) Value {
	window, ok := like(a[0], types.Duration{}).(types.Duration)
	if !ok {
		return types.NewErr("persists needs a duration such as '1h'")
	}
	collected := s.Graph.MomentOfLog(hit.Source).At
	if node := s.Graph.OnHost(graph.Node, hostOf(hit)); node != nil {
		ready := node.Condition("Ready")
		changed := ready.Field("lastTransitionTime").Time()
		switch {
		case ready.Field("status").Str() == "True":
			if !hit.Time.IsZero() && !hit.Time.After(changed) {
				return types.False
			}
			window.Duration = min(window.Duration, readyMemory)
		case !changed.IsZero() && changed.Before(collected):
			collected = changed // a host that is down logs nothing more, so its last lines stay current
		}
	}
	if hit.Time.IsZero() {
		return types.Bool(hit.BeforeEnd < window.Duration)
	}
	return types.Bool(collected.Sub(hit.Time) < window.Duration)
}
