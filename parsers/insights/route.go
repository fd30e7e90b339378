// Package insights knows the archives that the Insights operator records.
package insights

import (
	"path"
	"slices"
	"strings"

	"winnow/parsers/alerts"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// Format is one Insights archive. It is a selection, so it never proves an object absent.
type Format struct{}

const (
	idFile      = "config/id"
	metricsFile = "config/metrics"
)

// Route has every file read, since the archive is small and may be dated only by its content.
func (Format) Route(file string) (bundle.Route, bool) {
	route, ok := bundle.FindRoot(file, routeFromRoot)
	// What an alert made the operator gather lies in a second tree of namespaces.
	if strings.HasSuffix("/"+route.Root, "/conditional/") {
		route.Root = strings.TrimSuffix(route.Root, "conditional/")
	}
	route.Always = true
	return route, ok
}

func routeFromRoot(segments []string) (bundle.Route, bool) {
	rest := segments[1:]
	if len(rest) == 0 {
		return bundle.Route{}, false
	}
	isJSON := path.Ext(rest[len(rest)-1]) == ".json"
	switch segments[0] {
	case "config":
		return routeConfig(rest, isJSON)
	case "events":
		return bundle.Route{Content: bundle.Custom, Kind: graph.Event, Read: readEvents}, len(rest) == 1 && isJSON
	case "namespaces":
		return routeNamespace(rest[0], rest[1:])
	}
	return bundle.Route{}, false
}

// resources maps the name of a file or directory in config/ to the kind that its objects omit.
var resources = map[string]string{
	"version": "clusterversions", "infrastructure": "infrastructures", "network": "networks.config.openshift.io",
	"proxy": "proxies", "ingress": "ingresses.config.openshift.io", "featuregate": "featuregates", "apiserver": "apiservers",
	"oauth": "oauths", "image": "images.config.openshift.io", "authentication": "authentications.config.openshift.io",
	"node": "nodes", "pod": "pods", "pdbs": "poddisruptionbudgets", "crd": "customresourcedefinitions",
	"clusteroperator": "clusteroperators", "storage": "storageclasses",
}

// summaries look like lists, but hold no objects.
var summaries = []string{"installplans", "olm_operators", "podnetworkconnectivitychecks", "silenced_alerts"}

func routeConfig(rest []string, isJSON bool) (bundle.Route, bool) {
	first, name := strings.TrimSuffix(rest[0], ".json"), rest[len(rest)-1]
	switch {
	case len(rest) == 1 && (name == path.Base(idFile) || name == path.Base(metricsFile)):
		return bundle.Route{Content: bundle.Note}, true
	case len(rest) == 1 && name == "alerts.json":
		return bundle.Route{Content: bundle.Custom, Kind: graph.Alert, Read: alerts.Read}, true
	case first == "configmaps" && len(rest) == 4:
		return bundle.Route{}, true // one file for each key
	case first == "node" && len(rest) == 3 && rest[1] == "logs":
		return bundle.Route{Content: bundle.Log, Log: logline.Source{Journal: true, Host: strings.TrimSuffix(name, ".log")}}, true
	case first == "pod" && len(rest) == 5 && rest[2] == "logs":
		// Excerpts such as errors.log do not name their container.
		container, instance, named := strings.Cut(strings.TrimSuffix(name, ".log"), "_")
		if !named {
			container = ""
		}
		return podLog(rest[1], rest[3], container, instance == "previous"), true
	case !isJSON:
		return bundle.Route{}, false
	case len(rest) == 1 && slices.Contains(summaries, first):
		return bundle.Route{Presumed: true}, true
	case first == "certificatesigningrequests" && len(rest) == 2:
		return reshaped(signingRequest, "", asSigningRequest), true
	case first == "storage" && len(rest) == 4 && rest[2] == "cephclusters":
		return cephClusterRoute(rest[1], name), true
	case first == "clusteroperator" && len(rest) >= 4:
		return operatorConfigRoute(rest[1], rest[2], rest[3:]), true
	}
	resource, renamed := resources[first]
	if !renamed {
		resource = first
	}
	info, known := graph.LookupKind(resource)
	// Other files at the top are summaries, whatever their names.
	return bundle.Route{Content: bundle.Manifests, Kind: info.GroupKind}, known && (renamed || len(rest) > 1)
}

// routeNamespace reads what lies below pods/<pod>/: the pod, <container>/{current,previous}.log, and containers/<container>/logs[-previous]/<file>.
func routeNamespace(namespace string, rest []string) (bundle.Route, bool) {
	if len(rest) < 3 || rest[0] != "pods" {
		return bundle.Route{}, false
	}
	switch pod, below := rest[1], rest[2:]; {
	case len(below) == 1 && below[0] == pod+".json":
		return bundle.Route{Content: bundle.Manifests, Kind: graph.Pod}, true
	case len(below) == 2 && (below[1] == "current.log" || below[1] == "previous.log"):
		return podLog(namespace, pod, below[0], below[1] == "previous.log"), true
	case len(below) == 4 && below[0] == "containers" && strings.HasPrefix(below[2], "logs"):
		return podLog(namespace, pod, below[1], below[2] == "logs-previous"), true
	}
	return bundle.Route{}, false
}

func podLog(namespace, pod, container string, previous bool) bundle.Route {
	return bundle.Route{Content: bundle.Log, Namespace: namespace, Log: logline.Source{
		Namespace: namespace, Pod: pod, Container: container, Previous: previous,
	}}
}
