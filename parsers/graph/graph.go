package graph

import (
	"iter"
	"maps"
	"slices"
	"time"

	"winnow/parsers/logline"
)

// AllNamespaces stands for every namespace in List, Listed and MarkListed. It is also the namespace of cluster-scoped objects.
const AllNamespaces = ""

// Presence is the outcome of looking an object up.
type Presence uint8

// Only a complete listing proves that an object is absent.
const (
	NotCollected Presence = iota
	Absent
	Present
)

// Graph is one cluster or host at one time. It is filled from one goroutine at
// a time; once queried it must not change, and any goroutine may read it.
type Graph struct {
	// Gather names the root of the case: an input, or a directory in it.
	Gather             string
	Inputs, Formats    []string
	CapturedAt         time.Time
	ClusterID, Version string
	Logs               []*logline.Source
	Problems           []Problem
	// Inferred says that CapturedAt is a lower bound. MovedFrom is the stated time, if objects show it to be too early.
	Inferred  bool
	MovedFrom time.Time
	// Declared gives what packs say of a kind. It may be nil.
	Declared func(GroupKind) Declaration
	// LeftOut has the Gather of each case beside this one, if this one was picked.
	LeftOut []string
	// Cluster tells the clusters of a HyperShift dump apart, and Management is the one that hosts this one.
	Cluster    string
	Management *Graph

	objects shelves
	counted countedEvents
	listed  map[scope]bool
	indexes
}

type scope struct {
	GroupKind
	namespace string
}

// New returns an empty graph.
func New() *Graph {
	g := &Graph{objects: shelves{}, counted: countedEvents{}, listed: map[scope]bool{}}
	g.indexes = newIndexes(g)
	return g
}

// Add stores an object, unless a better copy of it is there.
func (g *Graph) Add(object *Object) {
	shelf := g.objects.shelf(scope{object.GroupKind, object.Namespace})
	held := shelf[object.Name]
	if object.GroupKind == Event && !object.Body.Exists() {
		g.counted.add(object.Namespace, hashName(object.Name), object.Version)
	} else if held == nil || object.Supersedes(held) {
		shelf[object.Name], held = object, object
	}
	if held != nil {
		g.settle(held)
	}
}

// MarkListed records that every object of a kind in a namespace was collected.
func (g *Graph) MarkListed(kind GroupKind, namespace string) {
	g.listed[scope{kind, namespace}] = true
}

// Absorb takes over the objects, coverage, logs and problems of another graph, which may change with this one from then on.
func (g *Graph) Absorb(other *Graph) {
	for held, shelf := range other.objects {
		if g.objects[held] == nil {
			g.objects[held] = shelf
			continue
		}
		for _, object := range shelf {
			g.Add(object)
		}
	}
	g.absorbCounted(other)
	maps.Copy(g.listed, other.listed)
	g.Logs = append(g.Logs, other.Logs...)
	g.Problems = append(g.Problems, other.Problems...)
}

// DropAbsentFrom forgets the objects that a later graph proves to be gone.
func (g *Graph) DropAbsentFrom(later *Graph) {
	for _, shelf := range g.objects {
		maps.DeleteFunc(shelf, func(_ string, object *Object) bool {
			_, presence := later.Lookup(object.Key)
			return presence == Absent
		})
	}
	g.dropCountedAbsentFrom(later)
}

// Seen yields the objects of a kind, with or without a body, in no order, but for events that were only counted.
// Unlike List, it may be used while the graph is filled.
func (g *Graph) Seen(kind GroupKind) iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		for held, shelf := range g.objects {
			if held.GroupKind != kind {
				continue
			}
			for _, object := range shelf {
				if !yield(object) {
					return
				}
			}
		}
	}
}

// Count is the number of distinct objects, with or without a body. Derived objects are not the cluster's, and do not count.
func (g *Graph) Count() int {
	count := 0
	for held, shelf := range g.objects {
		if held.Group != DerivedGroup {
			count += len(shelf)
		}
	}
	for _, names := range g.counted {
		count += len(names)
	}
	return count
}

// Empty says that the graph holds no object of any kind and no log.
func (g *Graph) Empty() bool { return len(g.objects) == 0 && len(g.Logs) == 0 }

// Lookup finds an object. One that was only counted is not collected.
func (g *Graph) Lookup(key Key) (*Object, Presence) {
	switch object := g.objects.find(key); {
	case object != nil && object.Body.Exists():
		return object, Present
	case object == nil && g.Listed(key.GroupKind, key.Namespace):
		if _, counted := g.counted.version(key); !counted {
			return nil, Absent
		}
	}
	return nil, NotCollected
}

// Ref returns the object, or one without a body that stands for it.
func (g *Graph) Ref(key Key) *Object {
	if object := g.objects.find(key); object != nil {
		return object
	}
	return &Object{Key: key}
}

// Listed says whether the bundle holds every object of a kind in a namespace.
func (g *Graph) Listed(kind GroupKind, namespace string) bool {
	return g.listed[scope{kind, namespace}] || g.listed[scope{kind, AllNamespaces}]
}

// ListedKinds returns the kinds that the bundle lists in full in some namespace, even if the list is empty, in order.
func (g *Graph) ListedKinds() []GroupKind {
	kinds := map[GroupKind]bool{}
	for held := range g.listed {
		kinds[held.GroupKind] = true
	}
	return slices.SortedFunc(maps.Keys(kinds), compareKinds)
}

// ListedIn returns the namespaces in which the bundle lists a kind in full, in order.
func (g *Graph) ListedIn(kind GroupKind) []string {
	var namespaces []string
	for held := range g.listed {
		if held.GroupKind == kind {
			namespaces = append(namespaces, held.namespace)
		}
	}
	slices.Sort(namespaces)
	return namespaces
}

// List returns the collected objects of a kind, ordered by namespace and name.
func (g *Graph) List(kind GroupKind, namespace string) []*Object {
	if list := g.byKind()[kind]; list != nil {
		return list()[namespace]
	}
	return nil
}

// Objects returns every object that has a body, in order.
func (g *Graph) Objects() []*Object { return g.sorted() }

// NonEvents returns those of the Objects that are no Events, which in an outage are most.
func (g *Graph) NonEvents() []*Object { return g.nonEvents() }

// Kinds returns the kinds of which an object was collected, in order.
func (g *Graph) Kinds() []GroupKind {
	return slices.SortedFunc(maps.Keys(g.byKind()), compareKinds)
}

func compareKinds(a, b GroupKind) int { return Key{GroupKind: a}.Compare(Key{GroupKind: b}) }

// Complete is false when the archive is damaged or the collection was cut short.
func (g *Graph) Complete() bool {
	return !slices.ContainsFunc(g.Problems, func(p Problem) bool { return p.Kind >= Damaged })
}
