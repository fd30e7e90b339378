package graph

import (
	"path"
	"slices"
	"strings"
	"sync"
)

// AnyNamespace, as a link's namespace, looks everywhere.
const AnyNamespace = "*"

// Declaration is what packs say about the place of a kind in the graph.
type Declaration struct {
	DependsOn []Link
	// Shields says that the kind survives the loss of a part, so that its parts are not to blame for the troubles of its users.
	Shields bool
}

// Shields says that a pack declares the kind to shield its users.
func (g *Graph) Shields(kind GroupKind) bool { return g.Declared != nil && g.Declared(kind).Shields }

// Link is data that leads from an object to others. Without a name or labels, those are all of the kind in the namespace.
type Link struct {
	Kind GroupKind
	// Namespace is the object's own if it is empty or fills to nothing. A Name may be a glob, or NAMESPACE/NAME.
	Namespace, Name Form
	Labels          []LinkLabel
	If              []Guard
}

// LinkLabel is a label that the objects at the end of a link have.
type LinkLabel struct {
	Name  string
	Value Form
}

// Guard holds if it accepts a value at its path. A missing field is the empty text.
type Guard struct {
	Path    Path
	Accepts func(string) bool
}

// Holds tests an object.
func (g Guard) Holds(object *Object) bool {
	fields := g.Path.In(object.Body)
	return slices.ContainsFunc(fields, func(f Field) bool { return g.Accepts(f.Value.Str()) }) || fields == nil && g.Accepts("")
}

// Follow returns where the links lead from an object. A plain name counts even if its object was not collected.
func (g *Graph) Follow(from *Object, links ...Link) []Key {
	var keys []Key
	for _, link := range links {
		searches := link.Name.empty() || link.Labels != nil || strings.Contains(strings.Join(link.Name.texts, ""), "*")
		if searches && g.List(link.Kind, AllNamespaces) == nil || slices.ContainsFunc(link.If, func(guard Guard) bool { return !guard.Holds(from) }) {
			continue
		}
		namespace := from.Namespace
		if given := link.Namespace.fill(from.Body); len(given) > 0 && given[0] != "" {
			namespace = given[0]
		}
		collected := g.List(link.Kind, AllNamespaces)
		if searches = searches || namespace == AnyNamespace; namespace == AnyNamespace || link.Kind.ClusterScoped() || collected != nil && collected[0].Namespace == "" {
			namespace = AllNamespaces
		}
		if searches {
			keys = append(keys, g.search(from, link, namespace)...)
			continue
		}
		for _, name := range link.Name.fill(from.Body) {
			key := Key{link.Kind, namespace, name}
			if home, bare, qualified := strings.Cut(name, "/"); qualified {
				key.Namespace, key.Name = home, bare
			}
			keys = append(keys, key)
		}
	}
	return keys
}

func (g *Graph) search(from *Object, link Link, namespace string) []Key {
	candidates, names := g.List(link.Kind, namespace), link.Name.fill(from.Body)
	for i, label := range link.Labels {
		values := label.Value.fill(from.Body)
		if i == 0 {
			candidates = nil
			for _, value := range values {
				candidates = append(candidates, g.labelled(link.Kind, label.Name)[podLabel{namespace, label.Name, value}]...)
			}
		}
		candidates = slices.DeleteFunc(candidates, func(o *Object) bool { return !slices.Contains(values, o.Label(label.Name)) })
	}
	var keys []Key
	for _, o := range candidates {
		if link.Name.empty() || slices.ContainsFunc(names, func(glob string) bool { fits, _ := path.Match(glob, o.Name); return fits }) {
			keys = append(keys, o.Key)
		}
	}
	return keys
}

// labelled indexes a kind by one label, in each namespace and in all.
func (g *Graph) labelled(kind GroupKind, label string) map[podLabel][]*Object {
	entry, _ := g.byLabel.LoadOrStore(scope{kind, label}, sync.OnceValue(func() map[podLabel][]*Object {
		index := map[podLabel][]*Object{}
		for _, o := range g.List(kind, AllNamespaces) {
			if value := o.Label(label); value != "" {
				for _, namespace := range slices.Compact([]string{AllNamespaces, o.Namespace}) {
					index[podLabel{namespace, label, value}] = append(index[podLabel{namespace, label, value}], o)
				}
			}
		}
		return index
	}))
	index, _ := entry.(func() map[podLabel][]*Object)
	return index()
}

func (s *edgeSet) addDeclared() {
	if s.Declared == nil {
		return
	}
	for _, key := range s.Follow(s.from, s.Declared(s.from.GroupKind).DependsOn...) {
		edgeType := Needs
		if key.GroupKind == Secret || key.GroupKind == ConfigMap {
			edgeType = Config
		}
		s.add(edgeType, key.GroupKind, key.Namespace, key.Name)
	}
}
