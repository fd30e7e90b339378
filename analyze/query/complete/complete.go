// Package complete offers a shell the kinds, namespaces and names of a bundle.
// A bundle that cannot be read offers nothing.
package complete

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/columns"
	"winnow/parsers/bundle"
	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

// Target completes a word of "KIND[,KIND] NAME..." or "KIND/NAME...", given the words before it.
func Target(ctx context.Context, b browse.Bundle, namespace string, before []string, word string) []string {
	if kind, _, ok := strings.Cut(word, "/"); ok {
		return offer(word, kind+"/", names(ctx, b, namespace, kind))
	}
	if len(before) > 0 && !strings.Contains(before[0], "/") {
		return offer(word, "", names(ctx, b, namespace, before[0]))
	}
	var kinds []string
	infos := graph.KnownKinds()
	if g := load(ctx, b, browse.Select("", browse.Target{})); g != nil {
		infos = append(browse.BundleKinds(g), infos...)
	}
	for _, info := range infos {
		if owner, known := browse.KnownKind(info.Plural); known && owner.GroupKind == info.GroupKind || info.Group == "" {
			kinds = append(kinds, info.Plural)
		} else {
			kinds = append(kinds, info.Plural+"."+info.Group)
		}
	}
	return offer(word, word[:strings.LastIndexByte(word, ',')+1], kinds)
}

// Containers completes the name of a container of POD, or of a workload given as KIND/NAME.
func Containers(ctx context.Context, b browse.Bundle, namespace, target, word string) []string {
	kind, name, qualified := strings.Cut(target, "/")
	if !qualified {
		kind, name = "pods", target
	}
	var found []string
	for _, object := range objects(ctx, b, namespace, kind) {
		if object.Name == name {
			for _, spec := range columns.At(object.Body, "spec.template.spec|spec") {
				found = append(found, strings.Split(columns.Text(spec, "containers.name")+","+columns.Text(spec, "initContainers.name"), ",")...)
			}
		}
	}
	return offer(word, "", found)
}

// Namespaces completes a namespace, from the bundle's paths where they tell.
func Namespaces(ctx context.Context, b browse.Bundle, word string) []string {
	var mutex sync.Mutex
	found := map[string]bool{}
	note := func(namespace string) {
		mutex.Lock()
		defer mutex.Unlock()
		found[strings.Clone(namespace)] = true
	}
	if readable(b) {
		_, _ = b.Load(ctx, func(route *bundle.Route) bool {
			note(route.Namespace)
			return route.Content != bundle.Log && route.Namespace == "" && (route.Kind == graph.Namespace || !route.Kind.ClusterScoped())
		}, func(object *graph.Object) (bool, []manifest.Value) {
			if note(object.Namespace); object.GroupKind == graph.Namespace {
				note(object.Name)
			}
			return false, nil
		}, nil)
	}
	return offer(word, "", slices.Collect(maps.Keys(found)))
}

// readable is false for standard input, which is the user's keyboard while they complete.
func readable(b browse.Bundle) bool { return len(b.Inputs) > 0 && !slices.Contains(b.Inputs, "-") }

func load(ctx context.Context, b browse.Bundle, selection *browse.Selection) *graph.Graph {
	if !readable(b) {
		return nil
	}
	g, _ := b.Load(ctx, selection.Want, selection.Trim, nil)
	return g
}

func objects(ctx context.Context, b browse.Bundle, namespace, kindName string) []*graph.Object {
	g := load(ctx, b, browse.Select(namespace, browse.Target{Kind: kindName}))
	if g == nil {
		return nil
	}
	kind, _ := browse.ResolveKind(g, kindName) // an unknown kind has no objects
	if kind.ClusterScoped {
		namespace = graph.AllNamespaces
	}
	return g.List(kind.GroupKind, namespace)
}

func names(ctx context.Context, b browse.Bundle, namespace, kind string) (found []string) {
	for _, object := range objects(ctx, b, namespace, kind) {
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
