package graph

import "maps"

// Without gives the graph as it would be if these objects had only been counted. It shares all else with g.
func (g *Graph) Without(objects []*Object) *Graph {
	if len(objects) == 0 {
		return g
	}
	view := *g
	view.objects, view.indexes = maps.Clone(g.objects), newIndexes(&view)
	for _, object := range objects {
		counted := *object
		counted.Body = Object{}.Body
		view.objects[object.Key] = &counted
	}
	return &view
}
