package graph

import (
	"cmp"
	"hash/maphash"
	"slices"

	"winnow/parsers/manifest"
	"winnow/parsers/spread"
)

// history is the events about one object, newest first.
type history struct{ all, warnings []*Object }

var noHistory history

// Involved is the object that an Event is about.
func (g *Graph) Involved(event *Object) Key {
	var of [4]manifest.Value
	event.Body.Field("involvedObject").Pick([]string{"apiVersion", "kind", "namespace", "name"}, of[:])
	return g.scoped(Key{KindOf(of[0].Str(), of[1].Str()), of[2].Str(), of[3].Str()})
}

// Events returns the events about an object, newest first. Those of an earlier object of the same name are left out.
func (g *Graph) Events(key Key) []*Object { return g.events().of(key).all }

// Warnings returns those of the Events that have that type.
func (g *Graph) Warnings(key Key) []*Object { return g.events().of(key).warnings }

const clockSlackSeconds = 5

// histories are filed under the hash of a key, which takes an eighth of its room.
type histories map[uint64]*history

func hashKey(key Key) uint64 { return maphash.Comparable(nameSeed, key) }

func (h histories) of(key Key) *history { return cmp.Or(h[hashKey(key)], &noHistory) }

func (g *Graph) indexEvents() histories {
	events := g.List(Event, AllNamespaces)
	about := make([]uint64, len(events))
	spread.Each(len(events), func(i int) { about[i] = hashKey(g.Involved(events[i])) })
	index := histories{}
	var all []*history
	for i, event := range events {
		own := index[about[i]]
		if own == nil {
			own = new(history)
			index[about[i]], all = own, append(all, own)
		}
		own.all = append(own.all, event)
	}
	spread.Each(len(all), func(i int) { all[i].settle(g.Ref(g.Involved(all[i].all[0]))) })
	return index
}

func (h *history) settle(about *Object) {
	// Times decide, not UIDs: the kubelet reports static pods and nodes under UIDs of its own.
	created := about.Time().Unix()
	h.all = slices.Clip(slices.DeleteFunc(h.all, func(event *Object) bool { return event.Time().Unix() < created-clockSlackSeconds }))
	slices.SortStableFunc(h.all, func(a, b *Object) int { return cmp.Compare(b.Time().Unix(), a.Time().Unix()) })
	for _, event := range h.all {
		if event.Body.Field("type").Peek() == "Warning" {
			h.warnings = append(h.warnings, event)
		}
	}
	if h.warnings = slices.Clip(h.warnings); len(h.warnings) == len(h.all) {
		h.warnings = h.all
	}
}
