package reach

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

// Reference is a field that names an object, which may not exist.
type Reference struct {
	Spot
	To graph.Key
}

type kindTable struct {
	all    []graph.GroupKind
	byName map[string][]graph.GroupKind
}

// listKinds gives those that were collected or listed.
func (x *Index) listKinds() kindTable {
	table := kindTable{x.Graph.Kinds(), map[string][]graph.GroupKind{}}
	for _, kind := range slices.Concat(table.all, x.ListedKinds()) {
		if name := strings.ToLower(kind.Kind); kind.Group != graph.DerivedGroup && kind != graph.Host && !slices.Contains(table.byName[name], kind) {
			table.byName[name] = append(table.byName[name], kind)
		}
	}
	return table
}

// words splits a key at its capitals and hyphens, and drops an annotation's domain.
func words(key string) (all []string) {
	key = key[strings.LastIndex(key, "/")+1:]
	start := 0
	for i, r := range key {
		if r == '-' || r == '_' || r == '.' {
			all, start = append(all, strings.ToLower(key[start:i])), i+1
		} else if i > start && unicode.IsUpper(r) && (unicode.IsLower(rune(key[i-1])) || i+1 < len(key) && unicode.IsLower(rune(key[i+1]))) {
			all, start = append(all, strings.ToLower(key[start:i])), i
		}
	}
	return append(all, strings.ToLower(key[start:]))
}

// everyday kinds bear names that most fields use for something else.
var everyday = []string{"user", "group", "image", "role", "host", "event", "config", "network", "storage", "project", "template", "operator", "console", "proxy", "dns",
	"scheduler", "authentication", "build", "cluster", "identity", "infrastructure", "policy", "profile", "job", "task", "endpoints", "etcd", "prometheus", "alertmanager"}

// kindNamed is the kind whose name ends some words, as in tlsSecret or ipAddressPools.
func (x *Index) kindNamed(words []string, from *graph.Object) (graph.GroupKind, bool) {
	for i := range words {
		name := strings.Join(words[i:], "")
		for _, singular := range []string{name, strings.TrimSuffix(name, "s"), strings.TrimSuffix(name, "es")} {
			if kinds := x.kinds().byName[singular]; kinds != nil && !slices.Contains(everyday, singular) {
				return nearest(kinds, from.Group), true
			}
		}
	}
	return graph.GroupKind{}, false
}

// nearest picks, among kinds of one name, that of a group, or else the core one.
func nearest(kinds []graph.GroupKind, group string) graph.GroupKind {
	for _, wanted := range []string{group, ""} {
		if i := slices.IndexFunc(kinds, func(kind graph.GroupKind) bool { return kind.Group == wanted }); i >= 0 {
			return kinds[i]
		}
	}
	return kinds[0]
}

// counters are keys below which a kind's name stands for an amount or a role, and for no object.
var counters = []string{"hard", "limits", "requests", "componentRoutes"}

// aliases are keys that do not name the kind that they refer to.
var aliases = map[string]string{"injectcafrom": "certificate", "injectcafromsecret": "secret", "claim": "persistentvolumeclaim", "existingclaim": "persistentvolumeclaim"}

var objectName = lazy.Regexp(`^[a-z0-9](?:[a-z0-9.:-]{0,251}[a-z0-9])?$`)

// References are the fields of an object that name another: {kind, name}, or a key such as secretName, issuerRef or ipAddressPools.
// Those of pods and their templates are the graph's edges.
func (x *Index) References(o *graph.Object) []Reference {
	if o.RunsPods() || o.GroupKind == graph.Node || o.GroupKind == graph.ConfigMap || o.GroupKind == graph.Secret || o.Kind == "MachineConfig" || MachineMade(o.GroupKind) {
		return nil
	}
	return x.references.Get(o.Key, func() (all []Reference) {
		Walk(o.Body, func(s Spot) bool {
			if s.Key == "matchLabels" || s.Key == "labels" || slices.Contains(counters, s.Key) || strings.HasSuffix(s.Key, "elector") || s.Value.Field("optional").Bool() {
				return false
			}
			r, found := x.referenceAt(o, s)
			if found && r.To != o.Key {
				all = append(all, r)
			}
			return !found && len(all) < maxSet
		})
		return all
	})
}

func (x *Index) referenceAt(o *graph.Object, s Spot) (Reference, bool) {
	key, holder := words(s.Key), s.Parent
	namespace := holder.Field(strings.TrimSuffix(s.Key, "Name") + "Namespace").Str()
	if s.Value.Kind() == manifest.Map {
		holder = s.Value
		s, namespace = Spot{Path: s.Path + ".name", Key: "name", Value: holder.Field("name")}, holder.Field("namespace").Str()
	}
	name := s.Value.Str()
	if space, rest, both := strings.Cut(name, "/"); both {
		namespace, name = space, rest
	}
	if s.Value.Kind() != manifest.String || !objectName().MatchString(name) || name == "true" || name == "false" || strings.Trim(name, "0123456789.") == "" {
		return Reference{}, false
	}
	for len(key) > 1 && slices.Contains([]string{"name", "names", "ref", "refs", "reference", "key"}, key[len(key)-1]) {
		key = key[:len(key)-1]
	}
	if alias := aliases[strings.Join(key, "")]; alias != "" {
		key = []string{alias}
	}
	kind, known := x.kindNamed(key, o)
	if stated := holder.Field("kind").Str(); s.Key == "name" && stated != "" {
		kinds := x.kinds().byName[strings.ToLower(stated)]
		if known = kinds != nil; known {
			group, _, _ := strings.Cut(cmp.Or(holder.Field("apiGroup").Str(), holder.Field("group").Str(), holder.Field("apiVersion").Str(), o.Group), "/")
			kind = nearest(kinds, group)
		}
	}
	homes := []string{cmp.Or(namespace, o.Namespace, "openshift-config")}
	if o.GroupKind == graph.IngressController {
		homes = []string{"openshift-ingress", "openshift-config"}
	}
	if known {
		if x.clusterScoped(kind) {
			homes[0] = ""
		} else if namespace == "" && o.Namespace == "" && !Configures(o) {
			return Reference{}, false
		}
		return Reference{s, graph.Key{GroupKind: kind, Namespace: homes[0], Name: name}}, true
	}
	// A bare name, as in trustedCA or destination.host, is a reference only if there is such an object.
	kinds := []graph.GroupKind{graph.ConfigMap, graph.Secret}
	if s.Key == "host" {
		kinds, name = []graph.GroupKind{graph.Service}, strings.TrimSuffix(strings.TrimSuffix(name, ".svc.cluster.local"), "."+o.Namespace)
	} else if s.Key != "name" || holder.Len() > 2 {
		return Reference{}, false
	}
	for _, home := range homes {
		for _, kind := range kinds {
			if to, _ := x.Lookup(graph.Key{GroupKind: kind, Namespace: home, Name: name}); to != nil {
				return Reference{s, to.Key}, true
			}
		}
	}
	return Reference{}, false
}

func (x *Index) clusterScoped(kind graph.GroupKind) bool {
	all := x.List(kind, graph.AllNamespaces)
	return kind.ClusterScoped() || len(all) > 0 && all[0].Namespace == ""
}

// Selector is a field that picks objects of a kind by their labels.
type Selector struct {
	Spot
	Kind graph.GroupKind
	// Namespace is the only one that it looks in, if it has one.
	Namespace string
}

// Takes applies it to an object. An empty selector takes all.
func (s Selector) Takes(o *graph.Object) bool {
	return o.GroupKind == s.Kind && (s.Namespace == "" || s.Namespace == o.Namespace) && (s.Value.Len() == 0 || graph.Selects(s.Value, o))
}

// Selectors are the fields whose key ends in "selector". The words before it name the kind, and none means pods.
func (x *Index) Selectors(o *graph.Object) []Selector {
	if !o.Body.MayContain("elector") {
		return nil
	}
	return x.selectors.Get(o.Key, func() (all []Selector) {
		Walk(o.Body, func(s Spot) bool {
			key := words(s.Key)
			if last := key[len(key)-1]; last != "selector" && last != "selectors" || s.Value.Kind() != manifest.Map {
				// The peers of a policy are not what it applies to.
				return s.Key != "from" && s.Key != "to" && s.Key != "template" && s.Key != "affinity"
			}
			if labels := s.Value.Field("labels"); labels.Kind() == manifest.Map {
				s.Value = labels
			}
			kind, known := x.kindNamed(key[:len(key)-1], o)
			switch first := key[0]; {
			case known:
			case o.Kind == "ServiceMonitor" && first == "selector":
				kind = graph.Service
			case o.GroupKind == graph.PersistentVolumeClaim:
				kind = graph.PersistentVolume
			case strings.HasPrefix(o.Kind, "Machine") || o.Kind == "ControlPlaneMachineSet", s.Value.Len() == 0 && first != "pod":
				return false
			case first == "selector" || first == "workload" || first == "pod" || first == "object" && o.GroupKind == graph.MutatingWebhook:
				kind = graph.Pod
			default:
				return false
			}
			selector := Selector{Spot: s, Kind: kind}
			if (kind == graph.Pod || kind == graph.Service) && !s.Parent.Field("namespaceSelector").Exists() {
				selector.Namespace = o.Namespace
			}
			if !s.Value.Field("matchNames").Exists() && !s.Value.Field("any").Exists() && !s.Value.Field("nodeSelectorTerms").Exists() {
				all = append(all, selector)
			}
			return false
		})
		return all
	})
}
