// Package mustgather knows the layout that `oc adm must-gather` and `oc adm inspect` write.
package mustgather

import (
	"slices"
	"strings"

	"winnow/parsers/alerts"
	"winnow/parsers/audit"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
)

// Format is a must-gather image directory or an inspect tree.
type Format struct{}

// Route knows the paths that oc and the default image write.
func (Format) Route(path string) (bundle.Route, bool) {
	route, ok := bundle.FindRoot(path, routeFromRoot)
	route.DatedBy = TimestampPath
	route.Always = route.Kind == graph.ClusterVersion || route.Kind == graph.Node
	return route, ok
}

func routeFromRoot(segments []string) (bundle.Route, bool) {
	first, rest := segments[0], segments[1:]
	if len(rest) == 0 {
		switch first {
		case TimestampPath, versionFile, containerOutput, clientOutput:
			return bundle.Route{Content: bundle.Note}, true
		case "event-filter.html", "aggregated-discovery-api.yaml", "aggregated-discovery-apis.yaml":
			return bundle.Route{}, true
		}
		return routeProductFile(first)
	}
	switch first {
	case "cluster-scoped-resources":
		return routeResource("", rest)
	case "namespaces":
		return routeNamespace(rest[0], rest[1:])
	case "etcd_info":
		return bundle.Route{Content: bundle.Note}, len(rest) == 1 && slices.Contains(etcdReplies, rest[0])
	case "ceph":
		return routeCephCommand(rest)
	case "monitoring":
		if file := strings.Join(rest, "/"); file == "alerts.json" || file == "prometheus/rules.json" {
			return bundle.Route{Content: bundle.Custom, Kind: graph.Alert, Read: alerts.Read}, true
		}
		if len(rest) == 3 && rest[0] == "prometheus" && rest[2] == "active-targets.json" {
			return bundle.Route{Content: bundle.Custom, Kind: graph.ScrapeReport, Read: alerts.ReadTargets(rest[1])}, true
		}
	}
	return routeScripted(first, rest)
}

func routeNamespace(namespace string, rest []string) (bundle.Route, bool) {
	switch {
	case len(rest) == 1 && rest[0] == namespace+".yaml":
		return bundle.Route{Content: bundle.Manifests, Kind: graph.Namespace, Resource: "namespaces"}, true
	case len(rest) == 3 && rest[0] == "pods" && rest[2] == rest[1]+".yaml":
		return bundle.Route{Content: bundle.Manifests, Kind: graph.Pod, Resource: "pods", Namespace: namespace}, true
	case len(rest) == 6 && rest[0] == "pods" && rest[2] == "containers" && rest[3] != rest[2]:
		return bundle.Route{}, false // an Insights archive's
	case len(rest) >= 5 && rest[0] == "pods":
		if rest[len(rest)-2] == "api_priority_and_fairness" && rest[len(rest)-1] == "priority_levels" {
			return bundle.Route{Content: bundle.Custom, Kind: graph.PriorityLevel, Read: audit.ReadPriorityLevels(rest[1])}, true
		}
		// oc names the container twice, and some plug-ins once.
		name := rest[len(rest)-1]
		if i := slices.Index(rest[3:len(rest)-1], "logs"); (i == 0 || i == 1) && strings.Contains(name, ".log") {
			return bundle.Route{Content: bundle.Log, Namespace: namespace, Log: logline.Source{
				Namespace: namespace, Pod: rest[1], Container: rest[2],
				Previous: strings.HasPrefix(name, "previous"), Rotated: rest[len(rest)-2] == "rotated",
			}, Retry: name == "current.insecure.log"}, true
		}
		return bundle.Route{}, rest[2] == rest[3] // a container's configuration, metrics or health
	}
	if route, ok := routeProductNamespace(namespace, rest); ok {
		return route, true
	}
	return routeResource(namespace, rest)
}

// routeResource reads group/resource.yaml, a list, and group/resource/name.yaml, one object.
func routeResource(namespace string, rest []string) (bundle.Route, bool) {
	if len(rest) < 2 || len(rest) > 3 || !strings.HasSuffix(rest[len(rest)-1], ".yaml") || !isGroup(rest[0]) {
		return bundle.Route{}, false
	}
	resource := strings.TrimSuffix(rest[1], ".yaml")
	if rest[0] != "core" && rest[0] != bundle.EventsAPIEvent.Group {
		resource += "." + rest[0]
	}
	info, _ := graph.LookupKind(resource)
	return bundle.Route{Content: bundle.Manifests, Kind: info.GroupKind, Resource: resource, Namespace: namespace, Listing: len(rest) == 2}, true
}

func isGroup(name string) bool {
	return strings.Contains(name, ".") || slices.Contains([]string{"core", "apps", "batch", "policy", "autoscaling", "extensions"}, name)
}
