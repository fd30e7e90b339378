package mustgather

import (
	"path"
	"slices"
	"strings"

	"winnow/parsers/bundle"
	"winnow/parsers/ceph"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// routeProductFile knows what the gathers of products write at their root.
func routeProductFile(name string) (bundle.Route, bool) {
	switch name {
	case "hypershift-dump.tar.gz", // a copy of the tree around it
		"gather-acm.log", "gather-mce.log": // tables that repeat the objects
		return bundle.Route{Presumed: true}, true
	case "worker.nodes.log":
		return journal("", ""), true
	}
	return bundle.Route{}, false
}

// routeCephCommand takes what lies below ceph/. Commands that no field uses are not read, since some print keys.
func routeCephCommand(rest []string) (bundle.Route, bool) {
	var route bundle.Route
	if ceph.Uses(rest[len(rest)-1]) {
		route.Content = bundle.Note
	}
	return route, slices.ContainsFunc(rest, func(name string) bool { return strings.HasPrefix(name, "must_gather_commands") })
}

// routeProductNamespace knows where the gathers of products depart from oc's layout of a namespace.
func routeProductNamespace(namespace string, rest []string) (bundle.Route, bool) {
	if len(rest) < 2 {
		return bundle.Route{}, false
	}
	directory, name := strings.Join(rest[:len(rest)-1], "/"), rest[len(rest)-1]
	var resource string
	switch {
	case directory == flatLogs && strings.HasSuffix(name, ".log"):
		return bundle.Route{Content: bundle.Log, Namespace: namespace, Log: logline.Source{
			Namespace: namespace, OfContainer: true, Previous: strings.HasSuffix(name, "-previous.log"),
		}}, true
	case name == directory+".log": // a pod of CDI
		return bundle.Route{Content: bundle.Log, Namespace: namespace, Log: logline.Source{Namespace: namespace, Pod: directory}}, true
	case path.Ext(name) != ".yaml":
	case len(rest) == 3 && rest[0] == "crs":
		resource = rest[1]
	case path.Dir(directory) == "kubevirt.io/virtualmachines":
		resource = "virtualmachines.kubevirt.io"
	case directory == "oc_output" && name == "storagecluster.yaml":
		resource = "storageclusters.ocs.openshift.io"
	}
	if resource == "" {
		return bundle.Route{}, false
	}
	info, _ := graph.LookupKind(resource)
	return bundle.Route{Content: bundle.Manifests, Kind: info.GroupKind, Resource: resource, Namespace: namespace}, true
}

// nameOnlyContainers gives a log that is named after its pod to that pod's container, if it has just one.
func nameOnlyContainers(part *bundle.Part) {
	for _, log := range part.Graph.Logs {
		if log.Pod == "" || log.Container != "" {
			continue
		}
		pod := part.Graph.Ref(graph.Key{GroupKind: graph.Pod, Namespace: log.Namespace, Name: log.Pod})
		if containers := pod.Body.Get("spec", "containers"); containers.Len() == 1 {
			log.Container = containers.Index(0).Field("name").Str()
		}
	}
}
