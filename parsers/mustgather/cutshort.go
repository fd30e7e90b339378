package mustgather

import (
	"strings"

	"winnow/parsers/bundle"
	"winnow/parsers/graph"
)

// failedStages are what the client or the gather container prints when a collection does not run to its end.
var failedStages = []string{
	"gather did not start: ", "gather never finished: ", "gather output not downloaded: ", "Disk usage exceeds the volume percentage",
	"unable to retrieve served resources: ",
}

// noteCutShort records each sign that the collection stopped early. run is the client's directory around part, or nil.
func noteCutShort(part, run *bundle.Part) {
	for _, file := range []string{clientOutput, containerOutput} {
		noteFailedStages(part, file)
	}
	if run != nil && lacksEnd(run) {
		part.AddProblem(graph.CutShort, run.Root+TimestampPath, 0, "oc was stopped before the gather ended: the file has a start without an end")
	}
	if run != nil && isInspect(part) && startedDuring(part, run) {
		part.AddProblem(graph.CutShort, part.Root, 0, "the gather failed, and oc fell back to inspecting the ClusterOperators")
	}
	// One line alone is also how people date a tree that they put together.
	if !part.Vacant() && lacksEnd(part) && (len(timestamps(part)) > 1 || run != nil || hasPodsWithoutLists(part)) {
		part.AddProblem(graph.CutShort, part.Root+TimestampPath, 0, "an inspect was stopped before it ended: the file has a start without an end")
	}
}

func noteFailedStages(part *bundle.Part, file string) {
	text := part.Notes[file]
	for _, stage := range failedStages {
		if i := strings.Index(text, stage); i >= 0 {
			message, _, _ := strings.Cut(text[i:], "\n")
			part.AddProblem(graph.CutShort, part.Root+file, 1+strings.Count(text[:i], "\n"), strings.TrimSpace(message))
		}
	}
}

// lacksEnd counts only the lines that oc wrote, which end in a reading of its monotonic clock.
func lacksEnd(part *bundle.Part) bool { return strings.Count(part.Notes[TimestampPath], " m=+")%2 == 1 }

// startedDuring tells oc's own fallback from an inspect that someone ran in the same directory later.
func startedDuring(part, run *bundle.Part) bool {
	own, outer := timestamps(part), timestamps(run)
	return len(own) > 0 && len(outer) > 0 && !own[0].Before(outer[0]) && !own[0].After(outer[len(outer)-1])
}

// hasPodsWithoutLists finds a namespace whose inspection broke off: its pods are written first and its lists last.
func hasPodsWithoutLists(part *bundle.Part) bool {
	listed := map[string]bool{}
	for scope := range part.Scopes {
		listed[scope.Namespace] = listed[scope.Namespace] || scope.Listing
	}
	for scope := range part.Scopes {
		if scope.Kind == graph.Pod && !listed[scope.Namespace] {
			return true
		}
	}
	return false
}
