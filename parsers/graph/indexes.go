package graph

import (
	"net/netip"
	"slices"
	"strings"
	"sync"

	"winnow/parsers/logline"
	"winnow/parsers/manifest"
)

// indexes are built on first use: a healthy bundle needs few of them.
type indexes struct {
	byLabel    *sync.Map
	sorted     func() []*Object
	byScope    func() map[scope][]*Object
	owned      func() map[Key][]*Object
	events     func() map[Key][]*Object
	podsOnNode func() map[string][]*Object
	podLabels  func() map[podLabel][]*Object
	podLogs    func() map[Key][]*logline.Source
	dependents func() map[Key][]Edge
	machines   func() map[Key]*Object
}

type podLabel struct{ namespace, name, value string }

func newIndexes(g *Graph) indexes {
	return indexes{
		byLabel:    &sync.Map{},
		sorted:     sync.OnceValue(g.sortObjects),
		byScope:    sync.OnceValue(g.indexScopes),
		owned:      sync.OnceValue(g.indexOwned),
		events:     sync.OnceValue(g.indexEvents),
		podsOnNode: sync.OnceValue(g.indexPodsOnNode),
		podLabels:  sync.OnceValue(g.indexPodLabels),
		podLogs:    sync.OnceValue(g.indexPodLogs),
		dependents: sync.OnceValue(g.indexDependents),
		machines:   sync.OnceValue(g.indexMachines),
	}
}

func (g *Graph) sortObjects() []*Object {
	objects := make([]*Object, 0, len(g.objects))
	for _, object := range g.objects {
		if object.Body.Exists() {
			objects = append(objects, object)
		}
	}
	slices.SortFunc(objects, func(a, b *Object) int { return a.Compare(b.Key) })
	return objects
}

func (g *Graph) indexScopes() map[scope][]*Object {
	index := map[scope][]*Object{}
	for _, object := range g.sorted() {
		all, own := scope{object.GroupKind, AllNamespaces}, scope{object.GroupKind, object.Namespace}
		index[all] = append(index[all], object)
		if own != all {
			index[own] = append(index[own], object)
		}
	}
	return index
}

// referredKey reads an object reference, as events and owner references write it.
func (g *Graph) referredKey(reference manifest.Value, namespace string) Key {
	key := Key{KindOf(reference.Field("apiVersion").Str(), reference.Field("kind").Str()), namespace, reference.Field("name").Str()}
	unscoped := Key{key.GroupKind, "", key.Name}
	if _, ok := g.objects[unscoped]; ok || key.ClusterScoped() {
		return unscoped
	}
	return key
}

// Owners returns the keys of the objects that manage this one.
func (g *Graph) Owners(object *Object) []Key {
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
	for _, object := range g.sorted() {
		if object.GroupKind == Event {
			continue
		}
		for _, owner := range g.Owners(object) {
			index[owner] = append(index[owner], object)
		}
	}
	return index
}

// Involved is the object that an Event is about.
func (g *Graph) Involved(event *Object) Key {
	involved := event.Body.Field("involvedObject")
	return g.referredKey(involved, involved.Field("namespace").Str())
}

// Events returns the events about an object, newest first. Those of an earlier object of the same name are left out.
func (g *Graph) Events(key Key) []*Object { return g.events()[key] }

func (g *Graph) indexEvents() map[Key][]*Object {
	type dated struct {
		event *Object
		at    int64
	}
	events := make([]dated, 0, len(g.List(Event, AllNamespaces)))
	for _, event := range g.List(Event, AllNamespaces) {
		events = append(events, dated{event, event.Time().Unix()})
	}
	slices.SortStableFunc(events, func(a, b dated) int { return int(b.at - a.at) })
	index, created := map[Key][]*Object{}, map[Key]int64{}
	for _, e := range events {
		key := g.Involved(e.event)
		if _, ok := created[key]; !ok {
			created[key] = g.Ref(key).Time().Unix()
		}
		// Times decide, not UIDs: the kubelet reports static pods and nodes under UIDs of its own.
		if e.at >= created[key]-clockSlackSeconds {
			index[key] = append(index[key], e.event)
		}
	}
	return index
}

const clockSlackSeconds = 5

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

func (g *Graph) indexDependents() map[Key][]Edge {
	index := map[Key][]Edge{}
	for _, object := range g.sorted() {
		for _, edge := range g.Dependencies(object) {
			index[edge.To] = append(index[edge.To], edge)
		}
	}
	return index
}
