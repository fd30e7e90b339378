package browse

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"winnow/parsers/graph"
	"winnow/parsers/lazy"
)

// KnownKind resolves a name that needs no bundle: a plural, singular or short name in any case, with or without its group.
func KnownKind(name string) (graph.KindInfo, bool) {
	if found := named(graph.KnownKinds(), name); len(found) > 0 {
		return found[0], true
	}
	return graph.KindInfo{}, false
}

// ResolveKind also knows the kinds that the bundle's CRDs define, and those that are merely present.
func ResolveKind(g *graph.Graph, name string) (graph.KindInfo, error) {
	if info, ok := KnownKind(name); ok {
		return info, nil
	}
	kinds := BundleKinds(g)
	found := named(kinds, name)
	if held := slices.DeleteFunc(slices.Clone(found), func(k graph.KindInfo) bool { return len(g.List(k.GroupKind, "")) == 0 }); len(held) > 0 {
		found = held
	}
	switch len(found) {
	case 0:
		return graph.KindInfo{}, unknownKind(append(kinds, graph.KnownKinds()...), name)
	case 1:
		return found[0], nil
	}
	var choices []string
	for _, info := range found {
		choices = append(choices, info.Plural+"."+info.Group)
	}
	return graph.KindInfo{}, fmt.Errorf("%q names several kinds; write one of %s", name, strings.Join(choices, ", "))
}

// BundleKinds lists the kinds that the bundle defines or holds.
func BundleKinds(g *graph.Graph) []graph.KindInfo {
	var kinds []graph.KindInfo
	defined := map[graph.GroupKind]bool{}
	for _, crd := range g.List(graph.CRD, graph.AllNamespaces) {
		spec := crd.Body.Field("spec")
		names := spec.Field("names")
		info := graph.KindInfo{
			GroupKind: graph.GroupKind{Group: spec.Field("group").Str(), Kind: names.Field("kind").Str()},
			Plural:    names.Field("plural").Str(), ClusterScoped: spec.Field("scope").Str() == "Cluster",
		}
		for short := range names.Field("shortNames").Items() {
			info.ShortNames = append(info.ShortNames, short.Str())
		}
		if singular := names.Field("singular").Str(); singular != "" {
			info.ShortNames = append(info.ShortNames, singular)
		}
		if info.Kind != "" && !defined[info.GroupKind] {
			kinds, defined[info.GroupKind] = append(kinds, info), true
		}
	}
	for _, kind := range append(g.Kinds(), g.ListedKinds()...) {
		if !defined[kind] {
			kinds, defined[kind] = append(kinds, undefined(g, kind)), true
		}
	}
	return kinds
}

// undefined describes a kind from its objects alone.
func undefined(g *graph.Graph, kind graph.GroupKind) graph.KindInfo {
	if info, ok := graph.LookupKind(kind.String()); ok && info.GroupKind == kind {
		return info
	}
	plural := strings.ToLower(kind.Kind)
	endsIn := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(plural, ending) })
	}
	switch {
	case endsIn("s", "x", "ch", "sh"):
		plural += "es"
	case endsIn("y") && !endsIn("ay", "ey", "oy"):
		plural = plural[:len(plural)-1] + "ies"
	default:
		plural += "s"
	}
	objects := g.List(kind, graph.AllNamespaces)
	return graph.KindInfo{GroupKind: kind, Plural: plural, ClusterScoped: len(objects) > 0 && objects[len(objects)-1].Namespace == ""}
}

var leadingVersion = lazy.Regexp(`^v\d+((alpha|beta)\d+)?(\.|$)`)

// named finds the kinds that answer to NAME[.VERSION][.GROUP]. As in oc, the first labels of a group are enough.
func named(kinds []graph.KindInfo, name string) []graph.KindInfo {
	word, group, _ := strings.Cut(strings.ToLower(name), ".")
	if group != "" {
		group = leadingVersion().ReplaceAllString(group, "")
	}
	var exact, partial []graph.KindInfo
	for _, info := range kinds {
		switch {
		case word != info.Plural && !strings.EqualFold(word, info.Kind) && !slices.Contains(info.ShortNames, word):
		case group == "" || group == info.Group:
			exact = append(exact, info)
		case strings.HasPrefix(info.Group, group+"."):
			partial = append(partial, info)
		}
	}
	if len(exact) > 0 {
		return exact
	}
	return partial
}

func unknownKind(kinds []graph.KindInfo, name string) error {
	hint, nearest := "", min(3, len(name)/2)
	for _, info := range kinds {
		if distance := levenshtein.ComputeDistance(strings.ToLower(name), info.Plural); distance < nearest {
			hint, nearest = "; did you mean "+info.Plural+"?", distance
		}
	}
	return fmt.Errorf("unknown kind %q: the bundle has no object of it and no CRD for it%s", name, hint)
}

// QualifiedName is an object's name as `oc get -o name` writes it.
func QualifiedName(key graph.Key) string {
	return strings.ToLower(key.GroupKind.String()) + "/" + key.Name
}
