package graph

import (
	"cmp"
	"maps"
	"slices"

	"winnow/parsers/spread"
)

// history is the events about one object, newest first.
type history struct{ all, warnings []*Object }

var noHistory history

// Involved is the object that an Event is about.
func (g *Graph) Involved(event *Object) Key {
	var apiVersion, kind, namespace, name string
	for field, value := range event.Body.Field("involvedObject").Fields() {
		switch field {
		case "apiVersion":
			apiVersion = value.Str()
		case "kind":
			kind = value.Str()
		case "namespace":
			namespace = value.Str()
		case "name":
			name = value.Str()
		}
	}
	return g.scoped(Key{KindOf(apiVersion, kind), namespace, name})
}

// Events returns the events about an object, newest first. Those of an earlier object of the same name are left out.
func (g *Graph) Events(key Key) []*Object { return cmp.Or(g.events()[key], &noHistory).all }

// Warnings returns those of the Events that have that type.
func (g *Graph) Warnings(key Key) []*Object { return cmp.Or(g.events()[key], &noHistory).warnings }

const clockSlackSeconds = 5

func (g *Graph) indexEvents() map[Key]*history {
	events, index := g.List(Event, AllNamespaces), map[Key]*history{}
	for _, part := range spread.Over(len(events), func(from, to int) map[Key][]*Object {
		about := map[Key][]*Object{}
		for _, event := range events[from:to] {
			key := g.Involved(event)
			about[key] = append(about[key], event)
		}
		return about
	}) {
		for key, some := range part {
			if own := index[key]; own != nil {
				own.all = append(own.all, some...)
			} else {
				index[key] = &history{all: some}
			}
		}
	}
	keys := slices.Collect(maps.Keys(index))
	spread.Each(len(keys), func(i int) { index[keys[i]].settle(g.Ref(keys[i])) })
	return index
}

func (h *history) settle(about *Object) {
	// Times decide, not UIDs: the kubelet reports static pods and nodes under UIDs of its own.
	created := about.Time().Unix()
	h.all = slices.Clip(slices.DeleteFunc(h.all, func(event *Object) bool { return event.Time().Unix() < created-clockSlackSeconds }))
	slices.SortStableFunc(h.all, func(a, b *Object) int { return cmp.Compare(b.Time().Unix(), a.Time().Unix()) })
	h.warnings = h.all
	if isCalm := func(event *Object) bool { return event.Body.Field("type").Str() != "Warning" }; slices.ContainsFunc(h.all, isCalm) {
		h.warnings = slices.Clip(slices.DeleteFunc(slices.Clone(h.all), isCalm))
	}
}
