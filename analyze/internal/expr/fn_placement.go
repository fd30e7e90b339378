package expr

import (
	"winnow/analyze/internal/placement"
	"winnow/analyze/internal/reach"
	"winnow/parsers/graph"
)

func placementFunctions() []Function {
	return []Function{
		{Usage: "placement(pod)", reads: anyObjects, gives: "placement", call: onObject(placementOf),
			Doc: "What keeps a pod off the collected nodes that are meant for it. Its obstacle is no-workers, selector, taint, lost-nodes, cordoned, resources, or empty; " +
				"it holds on its nodes, with details. Its out lists the nodes that would do, but are cordoned or unwell. Null without Nodes."},
	}
}

type (
	schedulable  struct{}
	placementKey reach.Likeness
)

func placementOf(s *Scope, pod *graph.Object, _ []Value) Value {
	cluster := remember(s.World, schedulable{}, func() placement.Cluster { return placement.NewCluster(s.Graph.List(graph.Node, graph.AllNamespaces)) })
	if len(cluster) == 0 || pod.GroupKind != graph.Pod {
		return Null
	}
	return remember(s.World, placementKey(s.reach().OfReplica(pod)), func() Value {
		verdict := cluster.Place(pod)
		return &record{fields: map[string]Value{
			"obstacle": textValue(string(verdict.Obstacle)), "nodes": ObjectList(verdict.Nodes), "out": ObjectList(verdict.Out),
			"details": mapList(verdict.Details, textValue),
		}}
	})
}
