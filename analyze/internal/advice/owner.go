package advice

import (
	"slices"
	"strings"

	"winnow/analyze/internal/pack"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

// SendToOwner redirects a step that changes a workload or Service which an operator would change back.
func SendToOwner(g *graph.Graph, packs *pack.Set, step *report.Step) {
	changed := changedBy(g, step.Command)
	if changed == nil || !changed.RunsPods() && changed.GroupKind != graph.Service {
		return
	}
	owners := g.Owners(changed)
	settings := packs.Settings(g, changed)
	if settings == nil && len(owners) > 0 && (owners[0].GroupKind == graph.CSV || controlled(changed) && strings.Contains(owners[0].Group, ".")) {
		settings = g.Ref(owners[0])
	}
	switch {
	case settings == nil || settings.RunsPods():
	case settings.GroupKind == graph.ClusterVersion:
		step.Text += " This " + changed.Kind + " is part of the release, which reverts an edit to it: take the change to the vendor's support."
		step.Command = ""
	case settings.GroupKind == graph.CSV:
		step.Text += " OLM reverts an edit to the " + changed.Kind + ". Put resources, env, volumes and placement in spec.config of the Subscription, and anything else in " +
			settings.String() + "."
		step.Command = "oc edit " + subscriptionOf(g, settings)
	default:
		step.Text += " Make the change in " + settings.String() + ", whose operator reverts an edit to the " + changed.Kind + "."
		step.Command = "oc edit " + named(settings.Key)
	}
}

func changedBy(g *graph.Graph, command string) *graph.Object {
	calls := Calls(command)
	if len(calls) != 1 || len(calls[0]) < 2 {
		return nil
	}
	switch calls[0][0] {
	case "edit", "patch":
		return target(g, calls[0][1:])
	case "set":
		return target(g, calls[0][2:])
	}
	return nil
}

func controlled(o *graph.Object) bool {
	for reference := range o.Body.Get("metadata", "ownerReferences").Items() {
		if reference.Field("controller").Bool() {
			return true
		}
	}
	return false
}

func subscriptionOf(g *graph.Graph, csv *graph.Object) string {
	all := g.List(graph.Subscription, csv.Namespace)
	if at := slices.IndexFunc(all, func(s *graph.Object) bool {
		return s.Body.Get("status", "installedCSV").Str() == csv.Name || s.Body.Get("status", "currentCSV").Str() == csv.Name
	}); at >= 0 {
		return named(all[at].Key)
	}
	return graph.Subscription.Resource() + "/${YOUR_SUBSCRIPTION?}" + in(csv.Namespace)
}
