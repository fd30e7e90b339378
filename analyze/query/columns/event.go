package columns

import (
	"slices"
	"time"

	"winnow/analyze/query/browse"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// EventHeaders are those of oc events.
var EventHeaders = [...]string{"NAMESPACE", "LAST SEEN", "TYPE", "REASON", "OBJECT", "MESSAGE"}

// EventCells gives the cells under EventHeaders. It walks the event once, since an outage has them by the hundred thousand.
func EventCells(event *graph.Object, capturedAt time.Time) [len(EventHeaders)]string {
	e := browse.ReadEvent(event)
	seen := browse.Age(event.Time(), capturedAt)
	count := e.Count
	if e.SeriesCount.Exists() {
		count = e.SeriesCount
	}
	if count := joinedText(count); count != "" && count != "0" && count != "1" {
		seen += " (x" + count + " over " + browse.Age(e.First, capturedAt) + ")"
	}
	var about [2]manifest.Value
	e.Involved.Pick([]string{"kind", "name"}, about[:])
	return [...]string{event.Namespace, seen, joinedText(e.Type), joinedText(e.Reason), joinedText(about[0]) + "/" + joinedText(about[1]), joinedText(e.Message)}
}

// joinedText reads a field as a template would.
func joinedText(v manifest.Value) string {
	if v.Kind() != manifest.List {
		return v.Str()
	}
	return showEach(slices.Collect(v.Items()), timeless(manifest.Value.Str), time.Time{})
}
