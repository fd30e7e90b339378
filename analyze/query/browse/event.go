package browse

import (
	"time"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Event is the fields of an event that lists show.
type Event struct {
	Type, Reason, Message, Involved, Count, SeriesCount manifest.Value
	// First is when it first happened, or zero.
	First time.Time
}

// ReadEvent finds them in one walk.
func ReadEvent(event *graph.Object) Event {
	var f [8]manifest.Value
	event.Body.Pick([]string{"type", "reason", "message", "involvedObject", "count", "series", "firstTimestamp", "eventTime"}, f[:])
	first := f[6].Time()
	if first.IsZero() {
		first = f[7].Time()
	}
	return Event{f[0], f[1], f[2], f[3], f[4], f[5].Field("count"), first}
}

// UnlistedOf gives the parts of an event that no list shows. Its key and its time have been read, and need no metadata.
func UnlistedOf(event *graph.Object) []manifest.Value {
	parts := make([]manifest.Value, 2)
	event.Body.Pick([]string{"metadata", "source"}, parts)
	return parts
}
