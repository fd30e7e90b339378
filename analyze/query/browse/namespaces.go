package browse

import (
	"maps"
	"slices"

	"winnow/parsers/graph"
)

// Namespaces names, in order, those that the bundle has as objects or has anything of.
func Namespaces(g *graph.Graph) []string {
	names := map[string]bool{}
	for _, object := range g.Objects() {
		if names[object.Namespace] = true; object.GroupKind == graph.Namespace {
			names[object.Name] = true
		}
	}
	for _, log := range g.Logs {
		names[log.Namespace] = true
	}
	delete(names, "")
	return slices.Sorted(maps.Keys(names))
}
