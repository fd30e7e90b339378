package get

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"winnow/analyze"
	"winnow/analyze/query/browse"
	"winnow/analyze/query/columns"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Completer offers a shell the kinds, namespaces and names of a bundle. With no Source, or an unreadable one, it knows only kinds.
type Completer struct {
	Source    analyze.Source
	Namespace string
}

// Target completes a word of "KIND[,KIND] NAME..." or "KIND/NAME...", given the words before it.
func (c Completer) Target(ctx context.Context, before []string, word string) []string {
	if kind, _, ok := strings.Cut(word, "/"); ok {
		return offer(word, kind+"/", c.names(ctx, kind))
	}
	if len(before) > 0 && !strings.Contains(before[0], "/") {
		return offer(word, "", c.names(ctx, before[0]))
	}
	var kinds []string
	for _, info := range append(browse.BundleKinds(c.load(ctx, browse.Select("", browse.Target{}).Needs())), graph.KnownKinds()...) {
		if owner, known := browse.KnownKind(info.Plural); known && owner.GroupKind == info.GroupKind || info.Group == "" {
			kinds = append(kinds, info.Plural)
		} else {
			kinds = append(kinds, info.Plural+"."+info.Group)
		}
	}
	return offer(word, word[:strings.LastIndexByte(word, ',')+1], kinds)
}

// Containers completes the name of a container of POD, or of a workload given as KIND/NAME.
func (c Completer) Containers(ctx context.Context, before []string, word string) []string {
	if len(before) == 0 {
		return nil
	}
	kind, name, qualified := strings.Cut(before[0], "/")
	if !qualified {
		kind, name = "pods", kind
	}
	var found []string
	for _, object := range c.objects(ctx, kind) {
		if object.Name == name {
			for _, spec := range columns.At(object.Body, "spec.template.spec|spec") {
				found = append(found, strings.Split(columns.Text(spec, "containers.name")+","+columns.Text(spec, "initContainers.name"), ",")...)
			}
		}
	}
	return offer(word, "", found)
}

// Namespaces completes a namespace, from the bundle's paths where they tell.
func (c Completer) Namespaces(ctx context.Context, _ []string, word string) []string {
	var mutex sync.Mutex
	found := map[string]bool{}
	note := func(namespace string) {
		mutex.Lock()
		defer mutex.Unlock()
		found[strings.Clone(namespace)] = true
	}
	keepNone := func(object *graph.Object) (bool, []manifest.Value) {
		if note(object.Namespace); object.GroupKind == graph.Namespace {
			note(object.Name)
		}
		return false, nil
	}
	g := c.load(ctx, analyze.Needs{Trim: keepNone, Want: func(route *bundle.Route) bool {
		note(route.Namespace)
		return route.Content != bundle.Log && route.Namespace == "" && (route.Kind == graph.Namespace || !route.Kind.ClusterScoped())
	}})
	for _, object := range g.Objects() { // of a source that trims nothing
		keepNone(object)
	}
	return offer(word, "", slices.Collect(maps.Keys(found)))
}

func (c Completer) load(ctx context.Context, needs analyze.Needs) *graph.Graph {
	if c.Source != nil {
		if opened, err := c.Source.Open(ctx, needs); err == nil {
			return opened.Graph
		}
	}
	return graph.New()
}

func (c Completer) objects(ctx context.Context, kindName string) []*graph.Object {
	g := c.load(ctx, browse.Select(c.Namespace, browse.Target{Kind: kindName}).Needs())
	kind, _ := browse.ResolveKind(g, kindName) // an unknown kind has no objects
	return browse.List(g, kind, c.Namespace)
}

func (c Completer) names(ctx context.Context, kind string) (found []string) {
	for _, object := range c.objects(ctx, kind) {
		found = append(found, object.Name)
	}
	return found
}

// offer leaves out what a shell would read as more than a word.
func offer(word, prefix string, candidates []string) (offered []string) {
	for _, candidate := range candidates {
		if graph.ShellSafe(candidate) && strings.HasPrefix(prefix+candidate, word) {
			offered = append(offered, prefix+candidate)
		}
	}
	slices.Sort(offered)
	return slices.Compact(offered)
}
