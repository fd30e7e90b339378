package graph

import (
	"net/netip"
	"slices"
	"strings"
	"sync"

	"winnow/parsers/lazy"
	"winnow/parsers/logline"
	"winnow/parsers/manifest"
)

// indexes are built on first use: a healthy bundle needs few of them.
type indexes struct {
	byLabel    *sync.Map
	ownersOf   *sync.Map
	nonEvents  func() []*Object
	sorted     func() []*Object
	byKind     func() map[GroupKind]listing
	owned      func() map[Key][]*Object
	events     func() histories
	podsOnNode func() map[string][]*Object
	plain      func() bool
	podLabels  func() map[podLabel][]*Object
	podLogs    func() map[Key][]*logline.Source
	dependents func() map[Key][]Edge
	fromKind   *lazy.Map[GroupKind, map[Key][]Edge]
	machines   func() map[Key]*Object
}

type podLabel struct{ namespace, name, value string }

func newIndexes(g *Graph) indexes {
	return indexes{
		byLabel:    &sync.Map{},
		ownersOf:   &sync.Map{},
		nonEvents:  sync.OnceValue(func() []*Object { return g.inOrder(func(kind GroupKind) bool { return kind != Event }) }),
		sorted:     sync.OnceValue(func() []*Object { return g.inOrder(func(GroupKind) bool { return true }) }),
		byKind:     sync.OnceValue(g.indexKinds),
		owned:      sync.OnceValue(g.indexOwned),
		events:     sync.OnceValue(g.indexEvents),
		podsOnNode: sync.OnceValue(g.indexPodsOnNode),
		plain:      sync.OnceValue(g.lacksOpenShift),
		podLabels:  sync.OnceValue(g.indexPodLabels),
		podLogs:    sync.OnceValue(g.indexPodLogs),
		dependents: sync.OnceValue(func() map[Key][]Edge { return g.indexDependents(g.nonEvents()) }),
		fromKind:   new(lazy.Map[GroupKind, map[Key][]Edge]),
		machines:   sync.OnceValue(g.indexMachines),
	}
}

// rememberOf works something out once for a collected object. Stand-ins are made anew for each question, and are not worth it.
func rememberOf[T any](memo *sync.Map, object *Object, compute func(*Object) []T) []T {
	if !object.Body.Exists() {
		return compute(object)
	}
	entry, known := memo.Load(object)
	if !known {
		entry, _ = memo.LoadOrStore(object, slices.Clip(compute(object)))
	}
	found, _ := entry.([]T)
	return found
}

// referredKey reads an object reference, as owner references write it.
func (g *Graph) referredKey(reference manifest.Value, namespace string) Key {
	return g.scoped(Key{KindOf(reference.Field("apiVersion").Str(), reference.Field("kind").Str()), namespace, reference.Field("name").Str()})
}

// scoped drops the namespace of a reference to an object that has none.
func (g *Graph) scoped(key Key) Key {
	unscoped := Key{key.GroupKind, "", key.Name}
	if g.objects.find(unscoped) != nil || key.ClusterScoped() {
		return unscoped
	}
	return key
}

// Owners returns the keys of the objects that manage this one.
// The result is shared, and must not be changed.
func (g *Graph) Owners(object *Object) []Key { return rememberOf(g.ownersOf, object, g.readOwners) }

func (g *Graph) readOwners(object *Object) []Key {
	var owners []Key
	for reference := range object.Body.Get("metadata", "ownerReferences").Items() {
		// A static pod is owned by its Node, which does not depend on it.
		if key := g.referredKey(reference, object.Namespace); key.GroupKind != Node {
			owners = append(owners, key)
		}
	}
	if len(owners) == 0 && object.Label("olm.owner.kind") == CSV.Kind {
		owners = append(owners, Key{CSV, object.Label("olm.owner.namespace"), object.Label("olm.owner")})
	}
	return owners
}

func (g *Graph) indexOwned() map[Key][]*Object {
	index := map[Key][]*Object{}
	for _, object := range g.nonEvents() {
		for _, owner := range g.Owners(object) {
			index[owner] = append(index[owner], object)
		}
	}
	return index
}

func (g *Graph) indexPodsOnNode() map[string][]*Object {
	index := map[string][]*Object{}
	for _, pod := range g.List(Pod, AllNamespaces) {
		node := pod.Body.Get("spec", "nodeName").Str()
		index[node] = append(index[node], pod)
	}
	return index
}

func (g *Graph) indexPodLabels() map[podLabel][]*Object {
	index := map[podLabel][]*Object{}
	for _, pod := range g.List(Pod, AllNamespaces) {
		for name, value := range pod.Body.Get("metadata", "labels").Fields() {
			label := podLabel{pod.Namespace, name, value.Str()}
			index[label] = append(index[label], pod)
		}
	}
	return index
}

// PodLogs returns the collected logs of a pod's containers.
func (g *Graph) PodLogs(pod Key) []*logline.Source { return g.podLogs()[pod] }

func (g *Graph) indexPodLogs() map[Key][]*logline.Source {
	index := map[Key][]*logline.Source{}
	for _, log := range g.Logs {
		if log.Pod != "" {
			key := Key{Pod, log.Namespace, log.Pod}
			index[key] = append(index[key], log)
		}
	}
	return index
}

// OnHost finds the Host or the Node of a host name, which journals and APIs write with or without its domain.
func (g *Graph) OnHost(kind GroupKind, hostname string) *Object {
	if object, presence := g.Lookup(Key{kind, "", hostname}); presence == Present {
		return object
	}
	return g.machines()[Key{kind, "", shortHostname(hostname)}]
}

func (g *Graph) indexMachines() map[Key]*Object {
	index := map[Key]*Object{}
	for _, object := range slices.Concat(g.List(Host, AllNamespaces), g.List(Node, AllNamespaces)) {
		key := Key{object.GroupKind, "", shortHostname(object.Name)}
		if _, ambiguous := index[key]; ambiguous {
			object = nil
		}
		index[key] = object
	}
	return index
}

func shortHostname(name string) string {
	if _, err := netip.ParseAddr(name); err == nil {
		return name
	}
	short, _, _ := strings.Cut(strings.ToLower(name), ".")
	return short
}

// Dependents returns the edges that end at an object.
func (g *Graph) Dependents(key Key) []Edge { return g.dependents()[key] }

// DependentsOfKind returns those that start at an object of one kind, and reads no others.
func (g *Graph) DependentsOfKind(kind GroupKind, key Key) []Edge {
	return g.fromKind.Get(kind, func() map[Key][]Edge { return g.indexDependents(g.List(kind, AllNamespaces)) })[key]
}

func (g *Graph) indexDependents(objects []*Object) map[Key][]Edge {
	index := map[Key][]Edge{}
	for _, object := range objects {
		for _, edge := range g.Dependencies(object) {
			index[edge.To] = append(index[edge.To], edge)
		}
	}
	return index
}
