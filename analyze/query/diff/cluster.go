package diff

import (
	"fmt"
	"slices"
	"time"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/summary"
	"winnow/analyze/secret"
	"winnow/parsers/graph"
)

func versionChange(beforeGraph, afterGraph *graph.Graph) string {
	before, after := summary.VersionOf(beforeGraph), summary.VersionOf(afterGraph)
	if before == nil || after == nil {
		return ""
	}
	secret.Hide(before)
	secret.Hide(after)
	same := before.Target == after.Target
	switch {
	case after.Phase == summary.Complete && same && before.Phase == summary.Installing:
		return "The install of " + after.Target + " finished" + ending(after)
	case after.Phase == summary.Complete && same && before.Phase == summary.Updating:
		return "The update to " + after.Target + " finished" + ending(after)
	case after.Phase == summary.Complete && !same && slices.ContainsFunc(after.History, func(r summary.Release) bool { return r.Version == before.Target }):
		return "The cluster was updated from " + before.Target + " to " + after.Target + ending(after)
	case !same || before.Phase != after.Phase:
		return fmt.Sprintf("The cluster was %s, and is now %s.", standing(before), standing(after))
	case after.Phase == summary.Installing || after.Phase == summary.Updating:
		if before.Operators == 0 || after.Operators == 0 {
			return "The cluster is still " + standing(after) + "."
		}
		return fmt.Sprintf("The cluster is still %s: %d of %d operators are at the target (before: %d).", after, after.OperatorsDone, after.Operators, before.OperatorsDone)
	}
	return "The cluster is still " + standing(after) + "."
}

func standing(v *summary.Version) string {
	if v.Phase == summary.Installing || v.Phase == summary.Updating {
		return v.String()
	}
	return "at " + v.String()
}

func ending(v *summary.Version) string {
	last := v.History[0]
	if last.Completed.IsZero() {
		return "."
	}
	return " at " + last.Completed.Format(time.RFC3339) + ", after " + browse.Age(last.Started, last.Completed) + "."
}

// Trend is the direction in which an operator has moved.
type Trend string

// An operator works if it is available and not degraded.
const (
	Broke       Trend = "broke"
	StillBroken Trend = "still-broken"
	Recovered   Trend = "recovered"
	// Moved is an operator that works on both sides, and started or stopped progressing.
	Moved Trend = "moved"
)

// OperatorChange is a ClusterOperator that changed its state, or still does not work.
type OperatorChange struct {
	Name    string `json:"name"`
	Trend   Trend  `json:"trend"`
	Before  string `json:"before"`
	After   string `json:"after"`
	Message string `json:"message,omitempty"` // afterwards
	Earlier string `json:"earlierMessage,omitempty"`
}

func operatorChanges(before, after *graph.Graph) []OperatorChange {
	changes := []OperatorChange{}
	for _, object := range after.List(graph.ClusterOperator, graph.AllNamespaces) {
		earlier, _ := before.Lookup(object.Key)
		if earlier == nil {
			continue
		}
		was, is := summary.OperatorOf(earlier), summary.OperatorOf(object)
		secret.Hide(&was)
		secret.Hide(&is)
		change := OperatorChange{is.Name, Moved, was.State(), is.State(), is.Message, was.Message}
		switch {
		case was.Working() && !is.Working():
			change.Trend = Broke
		case !is.Working():
			change.Trend = StillBroken
		case !was.Working():
			change.Trend = Recovered
		case change.Before == change.After:
			continue
		}
		changes = append(changes, change)
	}
	return changes
}
