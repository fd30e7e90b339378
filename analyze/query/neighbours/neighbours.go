// Package neighbours finds what an object depends on and what depends on it, with their health.
package neighbours

import (
	"cmp"
	"slices"
	"strings"

	"winnow/analyze/query/browse"
	"winnow/analyze/query/columns"
	"winnow/analyze/report"
	"winnow/parsers/graph"
)

// View is two trees that grow from one object. Its texts are neither masked nor escaped.
type View struct {
	Root                     *Node
	Dependencies, Dependents []*Node
}

// Node is an object, or several like ones, at the end of an edge.
type Node struct {
	Key      graph.Key
	Edge     graph.EdgeType
	Presence graph.Presence
	// State is the gist of what oc would print, such as "1/1 Running".
	State string
	// Finding is the object's worst standing finding above info, or nil.
	Finding *report.Finding `mask:"-"`
	// Folded, if above zero, is the number of objects of Key's kind that the node stands for.
	Folded int
	// Beyond counts the object's neighbours that are not shown here; Repeated says that they are shown elsewhere.
	Repeated bool
	Beyond   int
	Next     []*Node

	// Worst ranks the severest finding here or below.
	Worst int
}

// Options bound a view.
type Options struct {
	Depth int
	// All folds nothing.
	All bool
}

// Of like neighbours, more than mostPlain without a finding are folded, and those past mostTroubled with one.
const mostPlain, mostTroubled = 6, 12

type builder struct {
	Graph *graph.Graph
	Options
	findings map[graph.Key]*report.Finding
}

// Build walks out from an object, which need not be present.
func Build(g *graph.Graph, found *report.Report, key graph.Key, options Options) *View {
	b := builder{g, options, map[graph.Key]*report.Finding{}}
	for i, f := range found.Findings {
		for _, member := range f.Members {
			if held := b.findings[member]; f.Notable() && (held == nil || f.Severity.Rank() > held.Severity.Rank()) {
				b.findings[member] = &found.Findings[i]
			}
		}
	}
	root := b.node(key, "")
	b.finish(root)
	return &View{
		Root: root,
		Dependencies: b.grow(key, func(from graph.Key) (next []*Node) {
			for _, edge := range g.Dependencies(g.Ref(from)) {
				next = append(next, b.node(edge.To, edge.Type))
			}
			return next
		}),
		Dependents: b.grow(key, func(to graph.Key) (next []*Node) {
			for _, edge := range g.Dependents(to) {
				next = append(next, b.node(edge.From, edge.Type))
			}
			return next
		}),
	}
}

func (b builder) node(key graph.Key, edge graph.EdgeType) *Node {
	_, presence := b.Graph.Lookup(key)
	return &Node{Key: key, Edge: edge, Presence: presence, Finding: b.findings[key]}
}

// grow goes breadth first, so that each object is opened once, as near to the root as it can be.
func (b builder) grow(root graph.Key, neighbours func(graph.Key) []*Node) []*Node {
	top := &Node{Key: root}
	counts := map[graph.Key]int{}
	for depth, level := 0, []*Node{top}; len(level) > 0; depth++ {
		var below []*Node
		for _, n := range level {
			if count, opened := counts[n.Key]; opened {
				n.Beyond = count
				continue
			}
			next := neighbours(n.Key)
			if counts[n.Key] = len(next); depth == b.Depth {
				n.Beyond = len(next)
			} else {
				n.Next, below = next, append(below, next...)
			}
		}
		level = below
	}
	weigh(top)
	b.finish(top)
	opened := map[graph.Key]bool{}
	top.walk(func(n *Node) { opened[n.Key] = opened[n.Key] || len(n.Next) > 0 })
	top.walk(func(n *Node) { n.Repeated = n.Beyond > 0 && opened[n.Key] })
	return top.Next
}

func (n *Node) walk(visit func(*Node)) {
	visit(n)
	for _, next := range n.Next {
		next.walk(visit)
	}
}

func weigh(n *Node) {
	if n.Finding != nil {
		n.Worst = n.Finding.Severity.Rank()
	}
	for _, next := range n.Next {
		weigh(next)
		n.Worst = max(n.Worst, next.Worst)
	}
}

// finish folds and describes what will be shown.
func (b builder) finish(n *Node) {
	slices.SortStableFunc(n.Next, func(x, y *Node) int { return cmp.Or(y.Worst-x.Worst, strings.Compare(x.Key.Kind, y.Key.Kind)) })
	if !b.All {
		n.Next = fold(n.Next)
	}
	for _, next := range n.Next {
		b.finish(next)
	}
	if object, _ := b.Graph.Lookup(n.Key); object != nil && n.Folded == 0 {
		n.State = b.state(object)
	}
}

func fold(nodes []*Node) []*Node {
	type sort struct {
		kind     graph.GroupKind
		edge     graph.EdgeType
		presence graph.Presence
		troubled bool
	}
	var shown []*Node
	for _, like := range report.GroupBy(nodes, func(n *Node) sort { return sort{n.Key.GroupKind, n.Edge, n.Presence, n.Worst > 0} }) {
		keep := len(like)
		switch first := like[0]; {
		case first.Worst > 0 || first.Presence == graph.Absent:
			if keep > mostTroubled+1 {
				keep = mostTroubled
			}
		case keep > mostPlain:
			keep = 0
		}
		if shown = append(shown, like[:keep]...); keep < len(like) {
			next := like[keep]
			shown = append(shown, &Node{Key: graph.Key{GroupKind: next.Key.GroupKind}, Edge: next.Edge, Presence: next.Presence, Folded: len(like) - keep, Worst: next.Worst})
		}
	}
	return shown
}

// state takes the columns of get that speak of health.
func (b builder) state(object *graph.Object) string {
	var words []string
	for _, column := range columns.For(b.Graph, object) {
		// A workload's AVAILABLE repeats its READY, and a ClusterVersion's STATUS is a sentence.
		if !slices.Contains([]string{"STATUS", "PHASE", "READY", "AVAILABLE", "DEGRADED"}, column.Header) ||
			column.Header == "AVAILABLE" && object.Group == "apps" || column.Header == "STATUS" && object.GroupKind == graph.ClusterVersion {
			continue
		}
		switch cell := column.Cell(object.Body, b.Graph.CapturedAt); {
		case cell == "" || cell == "<none>" || column.Header == "DEGRADED" && cell != "True":
		case column.Header == "STATUS" || column.Header == "PHASE":
			words = append(words, cell)
		case cell == "True":
			words = append(words, strings.ToLower(column.Header))
		case cell == "False":
			words = append(words, "not "+strings.ToLower(column.Header))
		default:
			words = append(words, strings.ToLower(column.Header)+" "+cell)
		}
	}
	if len(words) == 0 {
		return object.Body.Get("status", "phase").Str()
	}
	return strings.Join(words, ", ")
}

// Find resolves KIND/NAME. An object that the bundle lacks is found if something depends on it.
func Find(g *graph.Graph, arguments []string, namespace string) (graph.Key, error) {
	object, err := browse.FindOne(g, arguments, namespace)
	if err == nil {
		return object.Key, nil
	}
	if targets, _ := browse.ParseTargets(arguments); len(targets) == 1 {
		kind, _ := browse.ResolveKind(g, targets[0].Kind) // an unknown kind has no dependents
		key := graph.Key{GroupKind: kind.GroupKind, Namespace: namespace, Name: targets[0].Name}
		if kind.ClusterScoped {
			key.Namespace = ""
		}
		if len(g.Dependents(key)) > 0 {
			return key, nil
		}
	}
	return graph.Key{}, err
}
