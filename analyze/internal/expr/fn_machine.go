package expr

import (
	"strings"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

func machineFunctions() []Function {
	return []Function{
		{Usage: "awaitedMachines(labels)", gives: "[]Machine.machine.openshift.io", call: awaitedMachines,
			Doc: "The Machines that have no node yet, and whose node would carry the labels of a node selector."},
	}
}

func awaitedMachines(s *Scope, a []Value) Value {
	var awaited []*graph.Object
	for _, machine := range s.Graph.List(graph.Machine, graph.AllNamespaces) {
		if !machine.Body.Get("status", "nodeRef").Exists() && wouldCarry(machine, bodyOf(a[0])) {
			awaited = append(awaited, machine)
		}
	}
	return ObjectList(awaited)
}

func wouldCarry(machine *graph.Object, labels manifest.Value) bool {
	role := machine.Label("machine.openshift.io/cluster-api-machine-role")
	for name, wanted := range labels.Fields() {
		wantedRole, isRole := strings.CutPrefix(name, "node-role.kubernetes.io/")
		given := machine.Body.Get("spec", "metadata", "labels", name)
		switch {
		case given.Exists() && given.Str() == wanted.Str():
		case strings.HasSuffix(name, "kubernetes.io/os"):
		// Whatever is not a master boots as a worker.
		case isRole && (wantedRole == role || wantedRole == "worker" && role != "master"):
		default:
			return false
		}
	}
	return true
}
