package advice

import (
	"slices"
	"strings"

	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// PointToLog turns a step that fetches a log into one that reads it, if the bundle holds that log.
func PointToLog(g *graph.Graph, step *report.Step) {
	calls := Calls(step.Command)
	// A step that asks for the latest lines is about the time after the fix.
	if len(calls) != 1 || len(calls[0]) < 2 || !strings.HasPrefix(step.Command, "oc ") || strings.Contains(step.Command, "--since") || verifies(*step) {
		return
	}
	var held []string
	if arguments := calls[0]; arguments[0] == "logs" {
		held = heldPodLog(g, arguments[1:])
	} else if arguments[1] == "node-logs" && len(arguments) > 2 {
		held = heldJournal(g, arguments[2], arguments[3:])
	}
	if held != nil {
		step.Text += " The bundle holds this log."
		step.Command = eachCall(step.Command, func([]string) string { return "winnow logs " + line(held) + " -b ${YOUR_BUNDLE?}" })
	}
}

func heldPodLog(g *graph.Graph, arguments []string) []string {
	object := target(g, arguments)
	if object == nil {
		object = target(g, append([]string{"pod"}, arguments...))
	}
	if object == nil {
		return nil
	}
	pods := []*graph.Object{object}
	if object.GroupKind != graph.Pod {
		pods = g.Pods(object)
	}
	container, previous := option(arguments, "-c"), slices.Contains(arguments, "--previous")
	for _, pod := range pods {
		if slices.ContainsFunc(g.PodLogs(pod.Key), func(log *logline.Source) bool {
			return log.Previous == previous && (container == "" || log.Container == container)
		}) {
			return arguments
		}
	}
	return nil
}

func heldJournal(g *graph.Graph, node string, arguments []string) []string {
	units := options(arguments, "-u")
	if len(units) == 0 || len(arguments) != 2*len(units) {
		return nil
	}
	for _, unit := range units {
		if !slices.ContainsFunc(g.Logs, func(log *logline.Source) bool { return log.Journal && log.Host == node && log.Unit == unit }) {
			return nil
		}
	}
	if len(units) > 1 {
		return []string{"node/" + node}
	}
	return append([]string{"node/" + node}, arguments...)
}
