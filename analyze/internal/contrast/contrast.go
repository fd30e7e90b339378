// Package contrast tells which errors in logs are new, and counts lines by their templates.
package contrast

import (
	"slices"
	"time"

	"winnow/analyze/internal/logscan"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

const (
	// A cause precedes its effect by up to a resync; a log may notice it a little after a condition does.
	before, after = 15 * time.Minute, 5 * time.Minute
	// quiet is the least time for which a log must be seen without an error, for that to be new.
	quiet    = 2 * time.Minute
	current  = 5 * time.Minute
	repeated = 3
)

// Begins says that the known part of a log shows the start of an error: it was absent for longer than its own pace explains.
func Begins(tail logscan.Tail, first, last time.Time, count int) bool {
	if first.IsZero() || tail.From.IsZero() || count < 2 {
		return false
	}
	return first.Sub(tail.From) > max(quiet, 3*last.Sub(first)/time.Duration(count-1))
}

// Near says that an error began about when a trouble did.
func Near(first, trouble time.Time) bool {
	return !trouble.IsZero() && first.After(trouble.Add(-before)) && first.Before(trouble.Add(after))
}

// Logs is what there is to compare.
type Logs struct {
	Graph *graph.Graph
	Scan  *logscan.Scan
	Tail  func(*logline.Source) logscan.Tail
	// Noise says that healthy clusters log the line too.
	Noise func(*logline.Source, string) bool
}

// New gives the errors of a pod that began within its log and last until capture, without the routine ones.
func (l Logs) New(pod *graph.Object) (hits []*logscan.Hit) {
	for _, log := range l.Graph.PodLogs(pod.Key) {
		lately := l.Graph.MomentOfLog(log).At.Add(-current)
		if log.Previous || log.Rotated || l.Scan.Failing(log, l.Graph.CapturedAt, lately) < repeated {
			continue
		}
		tail := l.Tail(log)
		for i, hit := range tail.Errors {
			if hit.Count >= repeated && hit.Time.After(lately) && Begins(tail, hit.First, hit.Time, hit.Count) && !l.Noise(log, hit.Text) && !l.usual(pod, hit) {
				hits = append(hits, &tail.Errors[i])
			}
		}
	}
	return hits
}

// maxPeers bounds the comparison within a large DaemonSet.
const maxPeers = 8

// usual says that a ready pod of the same workload logs the error too: at all if this pod is not ready, and else since long before.
func (l Logs) usual(pod *graph.Object, hit logscan.Hit) bool {
	peers := slices.DeleteFunc(slices.Clone(l.Graph.Pods(l.Graph.Workload(pod))), func(peer *graph.Object) bool {
		return peer.Key == pod.Key || !peer.Is("Ready", "True")
	})
	template, ready := logline.Template(hit.Text), pod.Is("Ready", "True")
	for _, peer := range peers[:min(len(peers), maxPeers)] {
		for _, log := range l.Graph.PodLogs(peer.Key) {
			if log.Container == hit.Source.Container && slices.ContainsFunc(l.Tail(log).Errors, func(other logscan.Hit) bool {
				return (!ready || hit.First.Sub(other.First) > before) && logline.Template(other.Text) == template
			}) {
				return true
			}
		}
	}
	return false
}
