package get

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// EventRequest holds the flags of events.
type EventRequest struct {
	// Namespace is empty for all, and For is KIND/NAME or empty.
	Namespace, For string
	Types          []string
	// Since counts back from capture time, to when an event last happened.
	Since time.Duration
	// Table says that only the cells of a table will be read.
	Table bool
}

// Events gives the events, oldest first, and the time that their ages count to.
func Events(ctx context.Context, source analyze.Source, request EventRequest, notes *browse.Notes) (_ []*graph.Object, capturedAt time.Time, _ error) {
	for _, name := range request.Types {
		if !strings.EqualFold(name, "Normal") && !strings.EqualFold(name, "Warning") {
			return nil, capturedAt, fmt.Errorf("--types: %q is neither Normal nor Warning", name)
		}
	}
	if request.Since < 0 {
		return nil, capturedAt, errors.New("--since: the duration is negative")
	}
	kindName, name, _ := strings.Cut(request.For, "/")
	if request.For != "" && (kindName == "" || name == "") {
		return nil, capturedAt, fmt.Errorf("--for: %q is not of the form KIND/NAME", request.For)
	}
	targets := []browse.Target{{Kind: "events"}}
	if _, known := browse.KnownKind(kindName); !known && name != "" {
		targets = append(targets, browse.Target{Kind: kindName})
	}
	needs := browse.Select(request.Namespace, targets...).Needs()
	if request.Table {
		needs.Trim = trimForTable(needs.Trim, request.Namespace)
	}
	c, err := browse.Open(ctx, source, needs, request.Namespace, notes)
	if err != nil {
		return nil, capturedAt, err
	}
	g := c.Graph
	defer notes.Problems(g)
	kind, _ := browse.KnownKind("events")
	why, missing := browse.Coverage(g, kind, request.Namespace)
	if missing != nil {
		return nil, capturedAt, missing
	}
	var from time.Time
	if request.Since > 0 {
		if g.CapturedAt.IsZero() {
			return nil, capturedAt, errors.New("--since: the bundle does not say when it was taken")
		}
		from = g.CapturedAt.Add(-request.Since)
	}
	// An event may be all that is left of its object's kind, which then goes by its own name.
	about, _ := browse.ResolveKind(g, kindName)
	events := slices.DeleteFunc(slices.Clone(g.List(graph.Event, request.Namespace)), func(event *graph.Object) bool {
		if !from.IsZero() && event.Time().Before(from) {
			return true
		}
		if name != "" {
			if key := g.Involved(event); key.Name != name || key.Kind != about.Kind && !strings.EqualFold(key.Kind, kindName) {
				return true
			}
		}
		return request.Types != nil && !slices.ContainsFunc(request.Types, func(t string) bool { return strings.EqualFold(t, event.Body.Field("type").Str()) })
	})
	if len(events) == 0 {
		notes.Add("no matching events found%s", browse.Where(kind, request.Namespace))
	}
	if why != "" {
		notes.Partial([]graph.KindInfo{kind}, request.Namespace, why)
	}
	return inTimeOrder(events), g.CapturedAt, nil
}

func inTimeOrder(events []*graph.Object) []*graph.Object {
	ordered := slices.Clone(events)
	// Within a second, the resource version tells which was written first.
	for to, from := range browse.TimeOrder(len(events), func(i int) time.Time { return events[i].Time() }, func(i, j int) int {
		if order := cmp.Compare(events[i].Version, events[j].Version); order != 0 {
			return order
		}
		return events[i].Compare(events[j].Key)
	}) {
		ordered[to] = events[from]
	}
	return ordered
}

// trimForTable is trim, but keeps less of an event.
func trimForTable(trim bundle.Trim, namespace string) bundle.Trim {
	return func(object *graph.Object) (bool, []manifest.Value) {
		// An event of no sensible time would be asked for it again.
		if year := object.Time().Year(); object.GroupKind == graph.Event && (namespace == "" || namespace == object.Namespace) && year > 2000 && year < 2200 {
			return true, browse.UnlistedOf(object)
		}
		return trim(object)
	}
}
