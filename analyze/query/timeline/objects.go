package timeline

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"winnow/analyze/internal/change"
	"winnow/analyze/internal/health"
	"winnow/analyze/query/browse"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
	"winnow/parsers/spread"
)

// Trim keeps all that Build reads, which takes in the Normal events that the engine's trim drops.
func Trim(object *graph.Object) (keep bool, omit []manifest.Value) {
	if object.GroupKind == graph.Event {
		return true, browse.UnlistedOf(object)
	}
	omit = change.Unread(object)
	if object.GroupKind != graph.Pod && object.GroupKind != graph.Host {
		for name, section := range object.Body.Fields() {
			if name != "metadata" && name != "status" && section.Size() > bulky {
				omit = append(omit, section)
			}
		}
	}
	return !object.IsCopiedCSV(), omit
}

const bulky = 32 << 10

func (t *Timeline) addObject(g *graph.Graph, object *graph.Object) {
	switch object.GroupKind {
	case graph.Host:
		booted := object.Body.Field("bootedAt")
		t.addAt(booted, Entry{At: booted.Time(), Type: Reboot, Subject: machine(g, object.Name), Text: "booted"})
	case graph.Alert:
		labels := object.Body.Field("labels")
		severity := labels.Field("severity").Str()
		t.addAt(object.Body, Entry{
			At: object.Time(), Type: Condition, Trouble: severity == "warning" || severity == "critical",
			Subject: graph.Key{GroupKind: graph.Alert, Namespace: labels.Field("namespace").Str(), Name: labels.Field("alertname").Str()},
			Text:    join("Firing", severity, object.Body.Get("annotations", "summary").Str()),
		})
	case graph.CRD: // established once, at its creation
	case graph.CSV:
		t.addPhases(object)
	case graph.Pod:
		t.addRestarts(object)
		t.addConditions(object)
	case graph.ClusterVersion:
		t.addHistory(object)
		t.addConditions(object)
	default:
		t.addConditions(object)
	}
}

func (t *Timeline) addAt(source manifest.Value, e Entry) { t.add(e.placedAt(source)) }

func (e Entry) placedAt(source manifest.Value) Entry {
	place := source.Place()
	e.File, e.Line = place.File, place.Line
	return e
}

// machine is the Node of a host name if there is one, so that one machine has one history.
func machine(g *graph.Graph, hostname string) graph.Key {
	if found := cmp.Or(g.OnHost(graph.Node, hostname), g.OnHost(graph.Host, hostname)); found != nil {
		return found.Key
	}
	return graph.Key{GroupKind: graph.Host, Name: hostname}
}

// join writes "what (reason): message".
func join(what, reason, message string) string {
	if reason != "" && reason != "AsExpected" {
		what += " (" + reason + ")"
	}
	if message != "" {
		what += ": " + message
	}
	return what
}

const rebootReason = "Rebooted"

// addEvents makes room once, since in an outage they are nearly all entries.
func (t *Timeline) addEvents(g *graph.Graph) {
	events, first := g.List(graph.Event, graph.AllNamespaces), len(t.Entries)
	if !t.wants(Event) {
		events = slices.DeleteFunc(slices.Clone(events), func(event *graph.Object) bool { return event.Body.Field("reason").Str() != rebootReason })
	}
	t.Entries = slices.Grow(t.Entries, len(events))[:first+len(events)]
	spread.Each(len(events), func(i int) { t.Entries[first+i] = eventEntry(g, events[i]) })
}

func eventEntry(g *graph.Graph, event *graph.Object) Entry {
	read := browse.ReadEvent(event)
	reason := read.Reason.Str()
	e := Entry{At: event.Time(), Type: Event, Trouble: read.Type.Str() == "Warning", Subject: g.Involved(event), Text: join(reason, "", read.Message.Str())}
	if e.Subject.Name == "" {
		e.Subject = graph.Key{GroupKind: graph.Event, Namespace: event.Namespace, Name: event.Name}
	}
	if count := max(read.Count.Int(), read.SeriesCount.Int()); count > 1 {
		e.Count, e.Until = int(count), e.At
		if read.First.Unix() > 0 && read.First.Before(e.At) {
			e.At = read.First
		}
	}
	if reason == rebootReason && e.Subject.GroupKind == graph.Node {
		e.Type, e.delay = Reboot, bootReportDelay
	}
	return e.placedAt(event.Body)
}

// settling is how long after an object's creation its first, good conditions are no news.
const settling = 5 * time.Second

func (t *Timeline) addConditions(object *graph.Object) {
	if !t.wants(Condition) {
		return
	}
	finished := object.GroupKind == graph.Pod && object.Body.Get("status", "phase").Str() == "Succeeded"
	for condition := range object.Body.Get("status", "conditions").Items() {
		name, status := condition.Field("type").Str(), condition.Field("status").Str()
		at, trouble := condition.Field("lastTransitionTime").Time(), health.BuiltIn().Read(condition).Troubled()
		switch {
		case finished, !trouble && at.Sub(object.Time()) < settling:
		case object.GroupKind == graph.Pod && name != "Ready" && (name != "PodScheduled" || !trouble):
		// An operator's own resource has a condition for each of its controllers, which its ClusterOperator sums up.
		case object.Group == "operator.openshift.io" && !trouble && !slices.Contains([]string{"Available", "Degraded", "Progressing"}, name):
		default:
			t.addAt(condition, Entry{
				At: at, Type: Condition, Trouble: trouble, Subject: object.Key,
				Text: join(name+"="+status, condition.Field("reason").Str(), condition.Field("message").Str()),
			})
		}
	}
}

// addPhases reads a CSV's conditions, which are the phases that it went through.
func (t *Timeline) addPhases(csv *graph.Object) {
	for condition := range csv.Body.Get("status", "conditions").Items() {
		phase := condition.Field("phase").Str()
		t.addAt(condition, Entry{
			At: condition.Field("lastTransitionTime").Time(), Type: Condition, Trouble: phase == "Failed", Subject: csv.Key,
			Text: join(phase, condition.Field("reason").Str(), condition.Field("message").Str()),
		})
	}
}

func (t *Timeline) addRestarts(pod *graph.Object) {
	for _, group := range []string{"initContainerStatuses", "containerStatuses"} {
		for status := range pod.Body.Get("status", group).Items() {
			if ended := status.Get("lastState", "terminated"); ended.Exists() {
				code := ended.Field("exitCode").Int()
				t.addAt(ended, Entry{
					At: ended.Field("finishedAt").Time(), Type: Restart, Trouble: code != 0, Subject: pod.Key,
					Text: fmt.Sprintf("%s; restarts so far: %d",
						join(fmt.Sprintf("container %s exited with %d", status.Field("name").Str(), code), ended.Field("reason").Str(), ""), status.Field("restartCount").Int()),
				})
			}
		}
	}
}

func (t *Timeline) addHistory(version *graph.Object) {
	history := slices.Collect(version.Body.Get("status", "history").Items())
	for i, release := range history {
		what := "update to "
		if i == len(history)-1 {
			what = "install of "
		}
		what += release.Field("version").Str()
		t.addAt(release, Entry{At: release.Field("startedTime").Time(), Type: Update, Subject: version.Key, Text: what + " started"})
		outcome := " completed"
		if release.Field("state").Str() != "Completed" {
			outcome = " was left unfinished"
		}
		t.addAt(release, Entry{At: release.Field("completionTime").Time(), Type: Update, Subject: version.Key, Text: what + outcome})
	}
}
