package summary

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"winnow/parsers/graph"
)

// Phase is how far the cluster has come towards its target version.
type Phase string

// The phases.
const (
	Installing Phase = "installing"
	Updating   Phase = "updating"
	Complete   Phase = "complete"
	// Unreported is the phase of a ClusterVersion without a history.
	Unreported Phase = "unreported"
)

// Version is the ClusterVersion's account of the cluster.
type Version struct {
	Phase Phase `json:"phase"`
	// Current is the last version that was applied in full. It is empty during the install.
	Current string `json:"current"`
	Target  string `json:"target"`
	Channel string `json:"channel"`
	// Progress, Failing and Blocked are the messages of Progressing=True, Failing=True and Upgradeable=False.
	Progress string `json:"progress"`
	Failing  string `json:"failing"`
	Blocked  string `json:"blocked"`
	// OperatorsDone of Operators report the target version.
	OperatorsDone int       `json:"operatorsDone"`
	Operators     int       `json:"operators"`
	History       []Release `json:"history"` // newest first
}

// Release is one install or update.
type Release struct {
	Version   string    `json:"version"`
	State     string    `json:"state"`
	Started   time.Time `json:"started,omitzero"`
	Completed time.Time `json:"completed,omitzero"`
}

// VersionOf is nil without a ClusterVersion.
func VersionOf(g *graph.Graph) *Version {
	all := g.List(graph.ClusterVersion, graph.AllNamespaces)
	if len(all) == 0 {
		return nil
	}
	object := all[0]
	status := object.Body.Field("status")
	v := &Version{
		Phase: Unreported, Target: text(status, "desired", "version"), Channel: text(object.Body, "spec", "channel"),
		Progress: messageIf(object, "Progressing", "True"), Failing: messageIf(object, "Failing", "True"), Blocked: messageIf(object, "Upgradeable", "False"),
	}
	for entry := range status.Field("history").Items() {
		release := Release{text(entry, "version"), text(entry, "state"), entry.Field("startedTime").Time(), entry.Field("completionTime").Time()}
		if v.History = append(v.History, release); release.State == "Completed" {
			v.Current = cmp.Or(v.Current, release.Version)
		}
	}
	if len(v.History) > 0 {
		v.Target = cmp.Or(v.History[0].Version, v.Target)
		switch {
		case v.History[0].State == "Completed":
			v.Phase = Complete
		case len(v.History) == 1:
			v.Phase = Installing
		default:
			v.Phase = Updating
		}
	}
	for _, operator := range each(g, graph.ClusterOperator, OperatorOf) {
		if v.Operators++; operator.Version == v.Target {
			v.OperatorsDone++
		}
	}
	return v
}

// String says where the cluster stands, such as "updating from 4.14.1 to 4.14.8".
func (v *Version) String() string {
	switch {
	case v.Phase == Installing:
		return "installing " + v.Target
	case v.Phase == Updating && v.Current != "":
		return "updating from " + v.Current + " to " + v.Target
	case v.Phase == Updating:
		return "updating to " + v.Target
	}
	return cmp.Or(v.Target, "unknown")
}

func messageIf(object *graph.Object, conditionType, status string) string {
	condition := object.Condition(conditionType)
	if condition.Field("status").Str() != status {
		return ""
	}
	return cmp.Or(text(condition, "message"), text(condition, "reason"), conditionType+"="+status)
}

// Operator is a ClusterOperator.
type Operator struct {
	Name    string `json:"name"`
	Version string `json:"version"`
	// Available, Progressing and Degraded are True, False, Unknown or empty.
	Available   string `json:"available"`
	Progressing string `json:"progressing"`
	Degraded    string `json:"degraded"`
	// Since and Message are those of the most telling condition.
	Since   time.Time `json:"since,omitzero"`
	Message string    `json:"message"`
}

// OperatorOf reads a ClusterOperator.
func OperatorOf(object *graph.Object) Operator {
	status := func(conditionType string) string { return text(object.Condition(conditionType), "status") }
	o := Operator{Name: object.Name, Available: status("Available"), Progressing: status("Progressing"), Degraded: status("Degraded")}
	for version := range object.Body.Get("status", "versions").Items() {
		if version.Field("name").Str() == "operator" {
			o.Version = text(version, "version")
		}
	}
	telling := object.Condition("Available")
	switch {
	case o.Available == "False":
	case o.Degraded == "True":
		telling = object.Condition("Degraded")
	case o.Progressing == "True":
		telling = object.Condition("Progressing")
	}
	if o.Since = telling.Field("lastTransitionTime").Time(); !o.Settled() {
		o.Message = text(telling, "message")
	}
	return o
}

// Working says that the operator is available and not degraded.
func (o Operator) Working() bool { return o.Available == "True" && o.Degraded != "True" }

// Settled says that the operator works and has nothing under way.
func (o Operator) Settled() bool { return o.Working() && o.Progressing != "True" }

// State is "available", or what stands in the way of that.
func (o Operator) State() string {
	return cmp.Or(words(
		when(o.Available == "False", "unavailable"), when(o.Available != "False" && o.Available != "True", "not reporting"),
		when(o.Degraded == "True", "degraded"), when(o.Progressing == "True", "progressing")), "available")
}

func when(holds bool, word string) string {
	if holds {
		return word
	}
	return ""
}

// words joins those that are not empty.
func words(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(word string) bool { return word == "" }), ", ")
}
