package browse

import (
	"slices"
	"strings"

	"winnow/analyze"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Selection is the part of a bundle that some targets need. Its Want and Trim let a source pass over the rest.
type Selection struct {
	// Namespace narrows the namespaced kinds.
	Namespace string
	// Whole keeps what only a full print shows: managed fields and the schemas of CRDs.
	Whole bool
	// Definitions keeps the CRDs.
	Definitions bool

	kinds []graph.GroupKind
	// custom says that a name can be resolved only after the pass, so that any kind not known in advance may be meant.
	custom bool
}

// Select covers the kinds of the targets.
func Select(namespace string, targets ...Target) *Selection {
	s := &Selection{Namespace: namespace}
	for _, target := range targets {
		kind, known := KnownKind(target.Kind)
		if !known {
			s.custom, s.Definitions = true, true
			continue
		}
		s.kinds = append(s.kinds, kind.GroupKind)
	}
	return s
}

// Covers says whether a target may be of that kind.
func (s *Selection) Covers(kind graph.GroupKind) bool {
	if slices.Contains(s.kinds, kind) {
		return true
	}
	if !s.custom {
		return false
	}
	info, _ := graph.LookupKind(kind.String())
	return info.GroupKind != kind
}

func (s *Selection) needs(kind graph.GroupKind, namespace string) bool {
	switch {
	case kind == graph.CRD && s.Definitions:
		return true
	case kind == graph.Namespace && s.Namespace == "":
		return true // a full list of them can prove another list to be full
	case kind.Group == graph.Subscription.Group:
		// What a must-gather proves about an OLM kind follows from the Subscriptions and from other namespaces.
		return s.Covers(kind) || kind == graph.Subscription &&
			slices.ContainsFunc(s.kinds, func(k graph.GroupKind) bool { return k.Group == kind.Group })
	}
	return s.Covers(kind) && (s.Namespace == "" || namespace == "" || namespace == s.Namespace || s.custom)
}

// Needs asks a source for the selection.
func (s *Selection) Needs() analyze.Needs {
	return analyze.Needs{Want: s.Want, Enter: s.Enter, Trim: s.Trim}
}

// Enter lists the directories that may hold a selected object.
func (s *Selection) Enter(branch bundle.Branch) bool {
	return branch.LogsOf == "" && (s.Namespace == "" || branch.Namespace == s.Namespace || s.custom || slices.ContainsFunc(s.kinds, func(kind graph.GroupKind) bool {
		info, _ := graph.LookupKind(kind.String())
		return info.ClusterScoped || kind.Group == graph.Subscription.Group
	}))
}

// Want opens the files that may hold a selected object.
func (s *Selection) Want(route *bundle.Route) bool {
	switch {
	case route.Content == bundle.Log:
		return false
	case route.Kind == graph.Alert && s.Covers(graph.RuleReport): // one file holds both
		return true
	case route.Kind == graph.Namespace && !route.Listing:
		return s.Covers(route.Kind)
	case route.Kind.Kind == "":
		// Kinds of the retired extensions group are listed under their present one.
		return route.Resource == "" || s.custom || strings.HasSuffix(route.Resource, ".extensions")
	}
	return s.needs(route.Kind, route.Namespace)
}

// Trim keeps the selected objects.
func (s *Selection) Trim(object *graph.Object) (keep bool, omit []manifest.Value) {
	if !s.needs(object.GroupKind, object.Namespace) {
		return false, nil
	}
	if s.Whole && s.Covers(object.GroupKind) {
		return true, nil
	}
	omit = append(omit, object.Body.Get("metadata", "managedFields"))
	switch spec := object.Body.Field("spec"); object.GroupKind {
	case graph.CSV:
		omit = append(omit, spec.Field("icon"), spec.Field("description"), spec.Field("customresourcedefinitions"),
			object.Body.Get("metadata", "annotations", "alm-examples"))
	case graph.CRD:
		omit = append(omit, spec.Field("validation"))
		for version := range spec.Field("versions").Items() {
			omit = append(omit, version.Field("schema"))
		}
	}
	return true, omit
}
