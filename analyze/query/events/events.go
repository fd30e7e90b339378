// Package events lists events in time order, as `oc events` does.
package events

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/columns"
	"winnow/analyze/render/terminal"
	"winnow/parsers/graph"
)

// Request holds the flags of events.
type Request struct {
	// Namespace is empty for all.
	Namespace string
	// For is KIND/NAME, or empty.
	For       string
	Types     []string
	NoHeaders bool
}

// Run prints the events, oldest first.
func Run(ctx context.Context, b browse.Bundle, request Request, out io.Writer) error {
	for _, name := range request.Types {
		if !strings.EqualFold(name, "Normal") && !strings.EqualFold(name, "Warning") {
			return fmt.Errorf("--types: %q is neither Normal nor Warning", name)
		}
	}
	kindName, name, _ := strings.Cut(request.For, "/")
	if request.For != "" && (kindName == "" || name == "") {
		return fmt.Errorf("--for: %q is not of the form KIND/NAME", request.For)
	}
	targets := []browse.Target{{Kind: "events"}}
	if _, known := browse.KnownKind(kindName); !known && name != "" {
		targets = append(targets, browse.Target{Kind: kindName})
	}
	selection := browse.Select(request.Namespace, targets...)
	g, err := b.Load(ctx, selection.Want, selection.Trim, nil)
	if err != nil {
		return err
	}
	defer b.NoteProblems(g)
	kind, _ := browse.KnownKind("events")
	why, missing := browse.Coverage(g, kind, request.Namespace)
	if missing != nil {
		return missing
	}
	// An event may be all that is left of its object's kind, which then goes by its own name.
	about, _ := browse.ResolveKind(g, kindName)
	events := slices.DeleteFunc(slices.Clone(g.List(graph.Event, request.Namespace)), func(event *graph.Object) bool {
		if name != "" {
			if key := g.Involved(event); key.Name != name || key.Kind != about.Kind && !strings.EqualFold(key.Kind, kindName) {
				return true
			}
		}
		return request.Types != nil && !slices.ContainsFunc(request.Types, func(t string) bool { return strings.EqualFold(t, event.Body.Field("type").Str()) })
	})
	if len(events) == 0 {
		b.Note("no matching events found%s", browse.Where(kind, request.Namespace))
	} else if err := Table(events, g.CapturedAt, Layout{request.NoHeaders, request.Namespace == "", true}, b.Masking).Write(out); err != nil {
		return err
	}
	if why != "" {
		b.NotePartial([]graph.KindInfo{kind}, request.Namespace, why)
	}
	return nil
}

// Layout picks the optional parts of a table of events.
type Layout struct{ NoHeaders, Namespace, Object bool }

// Table lays events out, oldest first.
func Table(events []*graph.Object, capturedAt time.Time, layout Layout, masking browse.Masking) *terminal.Table {
	type dated struct {
		*graph.Object
		at time.Time
	}
	sorted := make([]dated, len(events))
	for i, event := range events {
		sorted[i] = dated{event, event.Time()}
	}
	// Within a second, the resource version tells which was written first.
	slices.SortFunc(sorted, func(a, b dated) int {
		return cmp.Or(a.at.Compare(b.at), cmp.Compare(a.Version, b.Version), a.Compare(b.Key))
	})
	table := new(terminal.Table)
	add := func(cells ...string) {
		if !layout.Object {
			cells = slices.Delete(cells, 4, 5)
		}
		if !layout.Namespace {
			cells = cells[1:]
		}
		table.Add(cells...)
	}
	if !layout.NoHeaders {
		add("NAMESPACE", "LAST SEEN", "TYPE", "REASON", "OBJECT", "MESSAGE")
	}
	for _, event := range sorted {
		text := func(path string) string { return masking.MaskText(columns.Text(event.Body, path)) }
		seen := browse.Age(event.at, capturedAt)
		if count := text("series.count|count"); count != "" && count != "0" && count != "1" {
			first := cmp.Or(event.Body.Field("firstTimestamp").Time(), event.Body.Field("eventTime").Time())
			seen += fmt.Sprintf(" (x%s over %s)", count, browse.Age(first, capturedAt))
		}
		object := event.Body.Field("involvedObject")
		add(event.Namespace, seen, text("type"), text("reason"), object.Field("kind").Str()+"/"+object.Field("name").Str(), text("message"))
	}
	return table
}
