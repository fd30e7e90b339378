package cause

import (
	"slices"

	"winnow/parsers/graph"
)

// maxHops covers the longest real chain: operator, namespace, Deployment, ReplicaSet, pod, claim, volume.
const maxHops = 7

// trace walks from some objects along their dependencies, and proposes the troubles that it meets, the nearest first.
// It returns false once a link is taken.
func (x *index) trace(symptom *Trouble, start []graph.Key, strength Strength, why string, yield func(Link) bool) bool {
	seen := map[graph.Key]bool{}
	for hop := 0; hop < maxHops && len(start) > 0; hop++ {
		var troubled, next []graph.Key
		for _, key := range start {
			if seen[key] {
				continue
			}
			if seen[key] = true; len(x.on[key])+len(x.reaching[key]) > 0 {
				troubled = append(troubled, key)
			}
			if passesTroubleOn(key.GroupKind) && !x.graph.Shields(key.GroupKind) {
				next = append(next, x.dependenciesOf(key)...)
			}
		}
		slices.SortStableFunc(troubled, func(a, b graph.Key) int { return x.explained(b) - x.explained(a) })
		for _, key := range troubled {
			for _, cause := range x.about(key) {
				if !yield(Link{symptom, cause, strength, why + key.String()}) {
					return false
				}
			}
		}
		start = next
	}
	return true
}

func (x *index) about(key graph.Key) []*Trouble { return slices.Concat(x.on[key], x.reaching[key]) }

// explained is how specific a cause an object's trouble has been traced to.
func (x *index) explained(key graph.Key) int {
	return x.about(key)[0].root().Signature.InLayer().Rank()
}

// passesTroubleOn says whether an object with no finding of its own may still stand between a symptom and its
// cause. Kinds that report their own health do not: if they read healthy, what lies behind them is not to blame.
func passesTroubleOn(kind graph.GroupKind) bool {
	switch kind {
	case graph.ClusterOperator, graph.Node, graph.Machine, graph.CatalogSource, graph.CSV, graph.CRD, graph.APIService:
		return false
	}
	return true
}

// dependenciesOf leaves out a pod's node: most of what can be wrong with a node
// does not harm its pods, so a signature says so with affects when it does.
// A Service without pods leads to the workloads that should have made them.
func (x *index) dependenciesOf(key graph.Key) []graph.Key {
	keys, known := x.edges[key]
	if known {
		return keys
	}
	for _, edge := range x.graph.Dependencies(x.graph.Ref(key)) {
		if edge.Type != graph.RunsOn || key.GroupKind != graph.Pod {
			keys = append(keys, edge.To)
		}
	}
	if key.GroupKind == graph.Service && len(keys) == 0 {
		for _, workload := range x.graph.Behind(key) {
			keys = append(keys, workload.Key)
		}
	}
	x.edges[key] = keys
	return keys
}
