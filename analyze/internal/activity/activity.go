// Package activity works out what a cluster is in the middle of: an install, an update, a rollout to its nodes, or a recovery.
package activity

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"winnow/analyze/report"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// UsualInstall is how long operators may take to come up one by one.
const UsualInstall = 45 * time.Minute

// State is what the cluster is doing. Its Kind is empty if it is at rest, or if too little was collected to tell.
type State struct {
	report.Activity
	// Early says that an install is still within its usual time.
	Early bool
	// Rebooting says that a pool is taking its nodes through a new configuration, and is not degraded.
	Rebooting bool
}

// Of reads the state from the ClusterVersion, operators, pools, nodes and API server pods.
func Of(g *graph.Graph) State {
	pools := matching(g, graph.MachineConfigPool, func(pool *graph.Object) bool { return pool.Is("Updating", "True") })
	s := State{Rebooting: slices.ContainsFunc(pools, func(pool *graph.Object) bool { return !pool.Is("Degraded", "True") })}
	version := g.Ref(graph.Key{GroupKind: graph.ClusterVersion, Name: "version"})
	history := version.Body.Get("status", "history")
	switch latest := history.Index(0); {
	case latest.Field("state").Str() == "Partial":
		s.Activity = release(g, version, history, pools)
		s.Early = s.Kind == report.Install && !s.Since.IsZero() && g.MomentOf(version).At.Sub(s.Since) < UsualInstall
	case len(pools) > 0:
		s.Activity = rollout(pools)
	default:
		s.Activity = recovery(g)
	}
	return s
}

func release(g *graph.Graph, version *graph.Object, history manifest.Value, pools []*graph.Object) report.Activity {
	a := report.Activity{Kind: report.Install, Version: history.Index(0).Field("version").Str(), Since: history.Index(0).Field("startedTime").Time()}
	if history.Len() > 1 {
		a.Kind = report.Update
	}
	done, state := func(o *graph.Object) bool { return o.Is("Available", "True") }, "available"
	if a.Kind == report.Update {
		done, state = func(o *graph.Object) bool { return operatorVersion(o) == a.Version }, "updated"
	}
	all := g.List(graph.ClusterOperator, graph.AllNamespaces)
	behind := matching(g, graph.ClusterOperator, func(o *graph.Object) bool { return !done(o) })
	if len(all) > 1 {
		a.Progress = fmt.Sprintf("%d of %d operators are %s", len(all)-len(behind), len(all), state)
	}
	if a.Kind == report.Install {
		a.WaitsFor = installWaitsFor(g, behind)
		return a
	}
	// An update takes the operators in order, so most of those that are behind have not been asked yet.
	said := version.Condition("Progressing").Field("message").Str() + " " + version.Condition("Failing").Field("message").Str()
	words := strings.FieldsFunc(said, func(r rune) bool { return strings.ContainsRune(" ,:.\n", r) })
	awaited := matching(g, graph.ClusterOperator, func(o *graph.Object) bool { return slices.Contains(words, o.Name) })
	if len(awaited) == 0 {
		awaited = slices.DeleteFunc(behind, func(o *graph.Object) bool { return !o.Is("Progressing", "True") })
	}
	a.WaitsFor = strings.Join(slices.DeleteFunc([]string{named("operator", awaited), named("pool", pools)}, func(s string) bool { return s == "" }), ", and for ")
	return a
}

// installWaitsFor names the earliest stage that is not through, since all later ones need it.
func installWaitsFor(g *graph.Graph, behind []*graph.Object) string {
	among := func(names ...string) []*graph.Object {
		return slices.DeleteFunc(slices.Clone(behind), func(o *graph.Object) bool { return !slices.Contains(names, o.Name) })
	}
	nodes := g.List(graph.Node, graph.AllNamespaces)
	noWorker := len(nodes) > 1 && !slices.ContainsFunc(nodes, func(node *graph.Object) bool { return hasRole(node, "worker") || !inControlPlane(node) })
	switch controlPlane := among("etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"); {
	case len(among("network")) > 0:
		return "the pod network"
	case len(controlPlane) > 0 && noWorker:
		return "the control plane (" + named("operator", controlPlane) + "), and for the first worker node to join"
	case len(controlPlane) > 0:
		return "the control plane (" + named("operator", controlPlane) + ")"
	case noWorker:
		return "the first worker node to join"
	}
	return named("operator", behind)
}

func rollout(pools []*graph.Object) report.Activity {
	a := report.Activity{Kind: report.Rollout, WaitsFor: named("pool", pools)}
	var updated, all int64
	for _, pool := range pools {
		updated, all = updated+pool.Body.Get("status", "updatedMachineCount").Int(), all+pool.Body.Get("status", "machineCount").Int()
		a.Since = earliest(a.Since, pool.Condition("Updating").Field("lastTransitionTime").Time())
	}
	if all > 0 {
		a.Progress = fmt.Sprintf("%d of %d nodes are updated", updated, all)
	}
	return a
}

func operatorVersion(operator *graph.Object) string {
	for version := range operator.Body.Get("status", "versions").Items() {
		if version.Field("name").Str() == "operator" {
			return version.Field("version").Str()
		}
	}
	return ""
}

func hasRole(node *graph.Object, role string) bool {
	return node.Body.Get("metadata", "labels", "node-role.kubernetes.io/"+role).Exists()
}

func inControlPlane(node *graph.Object) bool {
	return hasRole(node, "master") || hasRole(node, "control-plane")
}

func matching(g *graph.Graph, kind graph.GroupKind, holds func(*graph.Object) bool) (found []*graph.Object) {
	for _, o := range g.List(kind, graph.AllNamespaces) {
		if holds(o) {
			found = append(found, o)
		}
	}
	return found
}

func earliest(a, b time.Time) time.Time {
	if b.Before(a) && !b.IsZero() {
		return b
	}
	return cmp.Or(a, b)
}

// named gives "operator dns", or "operators a, b, c, d and 2 more".
func named(noun string, objects []*graph.Object) string {
	const most = 4
	var names []string
	for _, o := range objects[:min(len(objects), most)] {
		names = append(names, o.Name)
	}
	if len(objects) > most {
		names = append(names, fmt.Sprintf("%d more", len(objects)-most))
	}
	switch last := len(names) - 1; last {
	case -1:
		return ""
	case 0:
		return noun + " " + names[0]
	default:
		return noun + "s " + strings.Join(names[:last], ", ") + " and " + names[last]
	}
}
