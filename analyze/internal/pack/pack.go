// Package pack answers what the catalogue's packs declare about products: how their kinds show health, what those depend on,
// who serves them, where their settings lie, and which log lines are routine.
package pack

import (
	"slices"
	"sync"

	"winnow/analyze/internal/logscan"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
	"winnow/signatures"
)

// Set is all the packs. It is safe for concurrent use, and nil declares nothing.
type Set struct {
	kinds   map[graph.GroupKind]kind
	routine []routine
}

type kind struct {
	shields                       bool
	states                        []state
	ignored                       []matcher
	dependsOn, servedBy, settings []graph.Link
}

type routine struct {
	logs  logscan.Pattern
	lines matcher
}

// BuiltIn is for commands that load no signatures.
var BuiltIn = sync.OnceValue(func() *Set {
	set, _ := New(signatures.PackOf(nil)) // our tests check them
	return set
})

func (s *Set) of(gk graph.GroupKind) kind {
	if s == nil {
		return kind{}
	}
	return s.kinds[gk]
}

// Declared gives what the graph must know of a kind.
func (s *Set) Declared(gk graph.GroupKind) graph.Declaration {
	k := s.of(gk)
	return graph.Declaration{DependsOn: k.dependsOn, Shields: k.shields}
}

// ServedBy returns the collected workloads, or pods, of the controllers that act on an object.
func (s *Set) ServedBy(g *graph.Graph, o *graph.Object) []*graph.Object {
	return collected(g, g.Follow(o, s.of(o.GroupKind).servedBy...))
}

func collected(g *graph.Graph, keys []graph.Key) []*graph.Object {
	var objects []*graph.Object
	for _, key := range keys {
		if found, _ := g.Lookup(key); found != nil {
			objects = append(objects, found)
		}
	}
	return objects
}

// maxOwners ends a cycle of owners.
const maxOwners = 10

// Settings returns the resource in which a change to an object lasts: the last of a pack's own kinds on the way up its settings links and owners.
func (s *Set) Settings(g *graph.Graph, o *graph.Object) (holder *graph.Object) {
	if s == nil {
		return nil
	}
	for range maxOwners {
		_, declared := s.kinds[o.GroupKind]
		if _, builtIn := graph.LookupKind(o.GroupKind.String()); declared && !builtIn {
			holder = o
		}
		if linked := collected(g, g.Follow(o, s.of(o.GroupKind).settings...)); linked != nil {
			o, holder = linked[0], linked[0]
		} else if owners := g.Owners(o); owners != nil {
			o = g.Ref(owners[0])
		} else {
			break
		}
	}
	return holder
}

// Ignores says that a condition of this type tells nothing about the health of the kind.
func (s *Set) Ignores(gk graph.GroupKind, conditionType string) bool {
	return slices.ContainsFunc(s.of(gk).ignored, func(m matcher) bool { return m.accepts(conditionType) })
}

// Routine says that this container logs the line when all is well.
func (s *Set) Routine(log *logline.Source, line string) bool {
	return s != nil && log.Pod != "" && slices.ContainsFunc(s.routine, func(r routine) bool { return r.logs.Selects(log) && r.lines.accepts(line) })
}
