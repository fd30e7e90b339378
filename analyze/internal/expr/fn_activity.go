package expr

import (
	"strings"

	"cel.dev/cel-go/common/types"

	"winnow/analyze/internal/activity"
	"winnow/analyze/report"
)

func activityFunctions() []Function {
	return []Function{
		{Usage: "activity()", reads: anyObjects, gives: "activity", call: activityRecord,
			Doc: "What the cluster is in the middle of. Its kind is install, update, rollout, recovery or empty, with version, since, progress, waitsFor and text. " +
				"It is early in the first 45 minutes of an install, and rebooting while a pool that is not degraded updates its nodes."},
	}
}

type currentActivity struct{}

// Activity is what the cluster is in the middle of.
func (w *World) Activity() activity.State {
	return remember(w, currentActivity{}, func() activity.State {
		state := activity.Of(w.Graph)
		if state.Kind != "" {
			state.Text = w.describe(state.Activity)
		}
		return state
	})
}

func (w *World) describe(a report.Activity) string {
	text := map[report.ActivityKind]string{
		report.Install: "An install", report.Update: "An update", report.Rollout: "A machine config rollout", report.Recovery: "A recovery",
	}[a.Kind]
	switch {
	case a.Version == "":
	case a.Kind == report.Update:
		text += " to " + a.Version
	default:
		text += " of " + a.Version
	}
	text += " is under way"
	if age := w.Graph.CapturedAt.Sub(a.Since); !a.Since.IsZero() && age > 0 {
		text += ", begun " + ShowDuration(age) + " before capture"
	}
	text = strings.TrimSuffix(text+": "+a.Progress, ": ") + "."
	if a.WaitsFor != "" {
		text += " It waits for " + a.WaitsFor + "."
	}
	return text
}

func activityRecord(s *Scope, _ []Value) Value {
	a := s.Activity()
	return &record{fields: map[string]Value{
		"kind": textValue(string(a.Kind)), "version": textValue(a.Version), "since": timeValue(a.Since), "progress": textValue(a.Progress),
		"waitsFor": textValue(a.WaitsFor), "text": textValue(a.Text), "early": types.Bool(a.Early), "rebooting": types.Bool(a.Rebooting),
	}}
}
