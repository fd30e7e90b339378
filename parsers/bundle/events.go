package bundle

import (
	"cmp"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// EventsAPIEvent is an Event as events.k8s.io serves it. It is the same stored object as the core one, under other field names.
var EventsAPIEvent = graph.GroupKind{Group: "events.k8s.io", Kind: "Event"}

var coreEventFields = map[string]string{
	"regarding": "involvedObject", "note": "message", "reportingController": "reportingComponent", "deprecatedSource": "source",
	"deprecatedCount": "count", "deprecatedFirstTimestamp": "firstTimestamp", "deprecatedLastTimestamp": "lastTimestamp",
}

// asCoreEvent renames the fields. Their values keep their lines.
func asCoreEvent(body manifest.Value) manifest.Value {
	at := body.Place()
	var members []manifest.Member
	for name, value := range body.Fields() {
		if name == "apiVersion" {
			value = manifest.NewScalar(at, "v1")
		}
		members = append(members, manifest.Member{Name: cmp.Or(coreEventFields[name], name), Value: value})
	}
	return manifest.NewMap(at, members...)
}
