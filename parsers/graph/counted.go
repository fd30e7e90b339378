package graph

import (
	"hash/maphash"
	"maps"
)

// countedEvents holds the events that were only counted, which in a large upload are most of its objects.
// For each namespace it maps the hash of a name to the version. No event is both here and on a shelf.
type countedEvents map[string]map[uint64]uint64

var nameSeed = maphash.MakeSeed()

func hashName(name string) uint64 { return maphash.String(nameSeed, name) }

func (c countedEvents) version(key Key) (version uint64, counted bool) {
	if key.GroupKind == Event {
		version, counted = c[key.Namespace][hashName(key.Name)]
	}
	return version, counted
}

func (c countedEvents) add(namespace string, name, version uint64) {
	if c[namespace] == nil {
		c[namespace] = map[uint64]uint64{}
	}
	c[namespace][name] = max(c[namespace][name], version)
}

// settle keeps the better of an event's two copies, if it was both collected and counted.
func (g *Graph) settle(event *Object) {
	switch version, counted := g.counted.version(event.Key); {
	case !counted:
	case version > event.Version:
		delete(g.objects[scope{Event, event.Namespace}], event.Name)
	default:
		delete(g.counted[event.Namespace], hashName(event.Name))
	}
}

func (g *Graph) absorbCounted(other *Graph) {
	for namespace, names := range other.counted {
		if g.counted[namespace] == nil {
			g.counted[namespace] = names
			continue
		}
		for name, version := range names {
			g.counted.add(namespace, name, version)
		}
	}
	// Add gave the other a shelf wherever it counted an event.
	for held := range other.objects {
		if held.GroupKind == Event && len(g.counted[held.namespace]) > 0 {
			for _, event := range g.objects[held] {
				g.settle(event)
			}
		}
	}
}

func (g *Graph) dropCountedAbsentFrom(later *Graph) {
	for namespace, names := range g.counted {
		if !later.Listed(Event, namespace) {
			continue
		}
		held := maps.Clone(later.counted[namespace])
		if held == nil {
			held = map[uint64]uint64{}
		}
		for name := range later.objects[scope{Event, namespace}] {
			held[hashName(name)] = 0
		}
		maps.DeleteFunc(names, func(name, _ uint64) bool {
			_, stays := held[name]
			return !stays
		})
	}
}
