package columns

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"winnow/analyze/query/browse"
	"winnow/parsers/manifest"
)

// sidecars are the init containers that keep running, and so count as the pod's own.
func sidecars(pod manifest.Value) []string {
	return texts(pod, "spec.initContainers[restartPolicy=Always].name")
}

func holds(object manifest.Value, condition string) bool {
	return Text(object, "status.conditions[type="+condition+"].status") == "True"
}

func deleting(object manifest.Value) bool {
	return object.Get("metadata", "deletionTimestamp").Exists()
}

// initBlocker is the status of a pod that waits for an init container, or "".
func initBlocker(pod manifest.Value) string {
	for i, status := range At(pod, "status.initContainerStatuses") {
		ended, waiting := status.Get("state", "terminated"), status.Get("state", "waiting", "reason").Str()
		switch {
		case ended.Exists() && ended.Field("exitCode").Int() == 0:
		case status.Field("started").Bool() && slices.Contains(sidecars(pod), status.Field("name").Str()):
		case ended.Exists():
			return "Init:" + endReason(ended)
		case waiting != "" && waiting != "PodInitializing":
			return "Init:" + waiting
		default:
			return fmt.Sprintf("Init:%d/%d", i, pod.Get("spec", "initContainers").Len())
		}
	}
	return ""
}

func endReason(ended manifest.Value) string {
	if signal := ended.Field("signal").Int(); signal != 0 {
		return cmp.Or(ended.Field("reason").Str(), fmt.Sprintf("Signal:%d", signal))
	}
	return cmp.Or(ended.Field("reason").Str(), fmt.Sprintf("ExitCode:%d", ended.Field("exitCode").Int()))
}

func podStatus(pod manifest.Value, _ time.Time) string {
	status := pod.Field("status")
	phase, stated := status.Field("phase").Str(), status.Field("reason").Str()
	switch {
	case deleting(pod) && stated == "NodeLost":
		return "Unknown"
	case deleting(pod) && phase != "Succeeded" && phase != "Failed":
		return "Terminating"
	}
	blocker := initBlocker(pod)
	if blocker != "" && !holds(pod, "Initialized") {
		return blocker
	}
	reason, failure, running := cmp.Or(blocker, stated, phase), "", false
	if Text(status, "conditions[type=PodScheduled].reason") == "SchedulingGated" {
		reason = "SchedulingGated"
	}
	for _, container := range slices.Backward(At(status, "containerStatuses")) {
		state := container.Field("state")
		if waiting := state.Get("waiting", "reason").Str(); waiting != "" {
			reason = waiting
		} else if ended := state.Field("terminated"); ended.Exists() {
			if reason = endReason(ended); ended.Field("exitCode").Int() != 0 {
				failure = reason
			}
		} else if container.Field("ready").Bool() && state.Field("running").Exists() {
			running = true
		}
	}
	switch {
	case reason != "Completed":
		return reason
	case running && holds(pod, "Ready"):
		return "Running"
	case failure == "" && running:
		return "NotReady"
	}
	return cmp.Or(failure, reason)
}

// counted are the statuses that READY and RESTARTS go by.
func counted(pod manifest.Value) (statuses []manifest.Value, initializing bool) {
	statuses = At(pod, "status.initContainerStatuses")
	if len(statuses) > 0 {
		if initBlocker(pod) != "" && !holds(pod, "Initialized") {
			return statuses, true
		}
		lasting := sidecars(pod)
		statuses = slices.DeleteFunc(statuses, func(s manifest.Value) bool { return !slices.Contains(lasting, s.Field("name").Str()) })
	}
	return append(statuses, At(pod, "status.containerStatuses")...), false
}

func podReady(pod manifest.Value, _ time.Time) string {
	ready, lasting := 0, sidecars(pod)
	statuses, initializing := counted(pod)
	for _, status := range statuses {
		if status.Field("ready").Bool() && status.Get("state", "running").Exists() &&
			(!initializing || slices.Contains(lasting, status.Field("name").Str())) {
			ready++
		}
	}
	return fmt.Sprintf("%d/%d", ready, pod.Get("spec", "containers").Len()+len(lasting))
}

func podRestarts(pod manifest.Value, now time.Time) string {
	var restarts int64
	var last time.Time
	statuses, _ := counted(pod)
	for _, status := range statuses {
		restarts += status.Field("restartCount").Int()
		if at := status.Get("lastState", "terminated", "finishedAt").Time(); at.After(last) {
			last = at
		}
	}
	if restarts == 0 || last.IsZero() {
		return strconv.FormatInt(restarts, 10)
	}
	return fmt.Sprintf("%d (%s ago)", restarts, browse.Age(last, now))
}

func readinessGates(pod manifest.Value, _ time.Time) string {
	gates, open := texts(pod, "spec.readinessGates.conditionType"), 0
	if len(gates) == 0 {
		return "<none>"
	}
	for _, condition := range At(pod, "status.conditions[status=True].type") {
		if slices.Contains(gates, condition.Str()) {
			open++
		}
	}
	return fmt.Sprintf("%d/%d", open, len(gates))
}
