package activity

import (
	"fmt"
	"strings"
	"time"

	"winnow/analyze/report"
	"winnow/parsers/graph"
)

const (
	// justBack is how long pods and operators take to settle after a node or an API server returns.
	justBack = 15 * time.Minute
	// joining is how long after its creation a node that turns Ready is new rather than back.
	joining = 30 * time.Minute
)

func recovery(g *graph.Graph) report.Activity {
	var since time.Time
	returned := func(o *graph.Object, at time.Time) bool {
		if at.IsZero() || o.Time().IsZero() || at.Sub(o.Time()) < joining || g.MomentOf(o).At.Sub(at) > justBack {
			return false
		}
		since = earliest(since, at)
		return true
	}
	var progress string
	nodes := matching(g, graph.Node, func(node *graph.Object) bool {
		return node.Is("Ready", "True") && returned(node, node.Condition("Ready").Field("lastTransitionTime").Time())
	})
	if len(nodes) > 0 {
		progress = fmt.Sprintf("%s became Ready again", named("node", nodes))
	} else if servers := matching(g, graph.Pod, func(pod *graph.Object) bool { return returned(pod, apiServerRestart(pod)) }); len(servers) > 0 {
		progress = "the API server restarted in " + named("pod", servers)
	} else {
		return report.Activity{}
	}
	waitsFor := named("node", matching(g, graph.Node, func(node *graph.Object) bool { return node.Is("Ready", "False") || node.Is("Ready", "Unknown") }))
	if waitsFor == "" {
		waitsFor = named("operator", matching(g, graph.ClusterOperator, func(o *graph.Object) bool { return o.Is("Available", "False") || o.Is("Progressing", "True") }))
	}
	return report.Activity{Kind: report.Recovery, Since: since, Progress: progress, WaitsFor: waitsFor}
}

// apiServerRestart is when the pod's API server, which is ready now, last started again. It is zero for any other pod.
func apiServerRestart(pod *graph.Object) time.Time {
	if strings.HasPrefix(pod.Name, "kube-apiserver-") {
		for container := range pod.Body.Get("status", "containerStatuses").Items() {
			if container.Field("name").Str() == "kube-apiserver" && container.Field("ready").Bool() && container.Field("restartCount").Int() > 0 {
				return container.Get("state", "running", "startedAt").Time()
			}
		}
	}
	return time.Time{}
}
