package browse

import (
	"context"
	"maps"
	"slices"
	"sync"

	"winnow/analyze"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/signatures"
)

// sightings are the namespaces that paths name, which the graph of a narrow question lacks.
type sightings struct {
	mutex sync.Mutex
	names map[string]bool
}

func sight(needs *analyze.Needs) *sightings {
	s := &sightings{names: map[string]bool{}}
	if want := needs.Want; want != nil {
		needs.Want = func(route *bundle.Route) bool { s.add(route.Namespace); return want(route) }
	}
	if enter := needs.Enter; enter != nil {
		needs.Enter = func(branch bundle.Branch) bool { s.add(branch.Namespace); return enter(branch) }
	}
	return s
}

func (s *sightings) add(namespace string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.names[namespace] = true
}

// Open opens a case for a question about a namespace, or about all, and suggests the near name for one that the bundle lacks.
func Open(ctx context.Context, source analyze.Source, needs analyze.Needs, namespace string, notes *Notes) (*analyze.Case, error) {
	if namespace == graph.AllNamespaces {
		return source.Open(ctx, needs)
	}
	seen := sight(&needs)
	c, err := source.Open(ctx, needs)
	if err != nil || seen.names[namespace] || c.Graph.Ref(graph.Key{GroupKind: graph.Namespace, Name: namespace}).Body.Exists() {
		return c, err
	}
	delete(seen.names, "")
	if known := append(Namespaces(c.Graph), slices.Sorted(maps.Keys(seen.names))...); !slices.Contains(known, namespace) {
		if hint := signatures.DidYouMean(namespace, known); hint != "" {
			notes.Add("the bundle has nothing of namespace %s%s", namespace, hint)
		}
	}
	return c, nil
}
