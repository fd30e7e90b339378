package htmlpage

import (
	"maps"
	"slices"
	"strings"

	"winnow/analyze/query/browse"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

// affected names all the objects of a finding, so that a search finds each. It is empty if the subject is the only one.
func affected(f *report.Finding) capped[report.Subject] {
	if f.Count <= 1 {
		return capped[report.Subject]{}
	}
	all := append([]report.Subject{f.Subject}, f.Also...)
	for _, key := range f.Members[min(len(all), len(f.Members)):] {
		key = browse.MaskKey(key)
		all = append(all, report.Subject{Group: key.Group, Kind: key.Kind, Namespace: key.Namespace, Name: key.Name, Cluster: f.Subject.Cluster})
	}
	return capped[report.Subject]{all, max(f.Count-len(all), 0)}
}

// Kinds lists the other names that oc has for the known kinds of the page, as "nodes=Node no=Node".
func (f filters) Kinds() string {
	var pairs []string
	for _, kind := range slices.Sorted(maps.Keys(f.kinds)) {
		if info, ok := graph.LookupKind(kind); ok {
			for _, name := range append([]string{info.Plural}, info.ShortNames...) {
				pairs = append(pairs, name+"="+kind)
			}
		}
	}
	return strings.Join(pairs, " ")
}

// know lets a search name the subject's kind as oc does.
func (f *filters) know(subject report.Subject) {
	if f.kinds == nil {
		f.kinds = map[string]bool{}
	}
	f.kinds[subject.Kind] = true
}
