package loose

import (
	"path"
	"strings"

	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// telltales are fields that only one kind has. Earlier rows win.
var telltales = []struct {
	kind  graph.GroupKind
	field string
}{
	{graph.Event, "involvedObject"}, {bundle.EventsAPIEvent, "regarding"}, {graph.Pod, "spec.containers"}, {graph.Node, "status.nodeInfo"},
	{graph.Service, "spec.clusterIP"}, {graph.DaemonSet, "status.desiredNumberScheduled"}, {graph.StatefulSet, "spec.podManagementPolicy"},
	{graph.Deployment, "spec.progressDeadlineSeconds"},
}

// kindOfItems works out the kind of a list that a client library saved without one: by its link, its first item, or its file's name.
func kindOfItems(file string, list manifest.Document) graph.GroupKind {
	if !list.IsList || list.Root.Field("kind").Exists() {
		return graph.GroupKind{}
	}
	var first manifest.Value
	if len(list.Items) > 0 {
		first = list.Items[0]
	}
	for _, telltale := range telltales {
		if first.Get(strings.Split(telltale.field, ".")...).Exists() {
			return telltale.kind
		}
	}
	name, _, _ := strings.Cut(path.Base(file), ".")
	for _, resource := range []string{
		path.Base(list.Root.Field("selfLink").Str()), path.Base(list.Root.Get("metadata", "selfLink").Str()), strings.ReplaceAll(name, "-", ""),
	} {
		if info, ok := graph.LookupKind(resource); ok {
			return info.GroupKind
		}
	}
	return graph.GroupKind{}
}

// lacksKind says that a list has objects that cannot be told from any others.
func lacksKind(list manifest.Document) bool {
	return len(list.Items) > 0 && list.Items[0].Get("metadata", "name").Exists() && !list.Items[0].Field("kind").Exists() &&
		strings.TrimSuffix(list.Root.Field("kind").Str(), "List") == ""
}
