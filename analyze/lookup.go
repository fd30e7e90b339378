package analyze

import (
	"slices"
	"strings"

	"winnow/analyze/internal/expr"
	"winnow/analyze/internal/logscan"
	"winnow/parsers/graph"
)

// search is what one pattern found in all logs.
type search struct {
	values   []expr.Value // newest first
	sources  []*graph.Object
	bySource map[graph.Key][]int
	// collected says that a log which the pattern selects is in the bundle.
	collected bool
}

// looseLogs stands for all logs of unknown origin, which may be those of any pod.
var looseLogs = graph.Key{GroupKind: expr.LooseLog}

func (r *run) search(index int) *search {
	g, pattern := r.world.Graph, r.engine.patterns[index]
	found := &search{
		bySource:  map[graph.Key][]int{},
		collected: slices.ContainsFunc(g.Logs, pattern.Selects),
	}
	hits := slices.DeleteFunc(r.world.Scan.Hits(index, g.Logs, g.CapturedAt), func(hit logscan.Hit) bool { return hit.Overflow })
	for i := range hits {
		source := r.world.SourceOf(&hits[i])
		found.values, found.sources = append(found.values, expr.Hit(&hits[i])), append(found.sources, source)
		key := source.Key
		if key.GroupKind == expr.LooseLog {
			key = looseLogs
		}
		found.bySource[key] = append(found.bySource[key], i)
	}
	return found
}

func (m *match) lookUp(l *lookup) expr.Value {
	switch {
	case l.Value.Set():
		return m.eval(&l.Value)
	case l.ReadsLogs():
		return m.searchLogs(l)
	}
	source := m.eval(&l.Text)
	if expr.Unknown(source) {
		return source
	}
	var found []expr.Value
	for _, quote := range m.scope.Quotes(source) {
		if found = append(found, m.filter(l, m.scope.Find(l.patterns, quote))...); !l.All && len(found) > 0 {
			return found[0]
		}
	}
	if l.All {
		return expr.List(found)
	}
	return expr.Null
}

func (m *match) filter(l *lookup, items []expr.Value) []expr.Value {
	if !l.Where.Set() {
		return items
	}
	var kept []expr.Value
	for _, item := range items {
		// The filter may run another lookup, which has an item of its own.
		outer := m.values[itemVariable]
		m.values[itemVariable] = item
		if expr.Holds(m.eval(&l.Where)) {
			kept = append(kept, item)
		}
		m.values[itemVariable] = outer
	}
	return kept
}

func (m *match) searchLogs(l *lookup) expr.Value {
	found := m.run.searches[l.search]()
	if !l.Of.Set() {
		if !found.collected {
			return m.scope.NotCollected(logGap(m.run.engine.patterns[l.search], nil))
		}
		return expr.List(m.filter(l, found.values))
	}
	return m.searchOf(l, m.eval(&l.Of))
}

// searchOf keeps to the logs of some pods or machines.
func (m *match) searchOf(l *lookup, of expr.Value) expr.Value {
	found := m.run.searches[l.search]()
	keys, collected := m.logOwners(l, expr.Objects(of))
	var indexes []int
	for _, key := range keys {
		indexes = append(indexes, found.bySource[key]...)
	}
	if !collected {
		indexes = append(indexes, found.bySource[looseLogs]...)
	}
	switch {
	case len(indexes) > 0 || collected && found.collected:
	case expr.Unknown(of):
		return of
	case len(keys) > 0:
		return m.scope.NotCollected(logGap(m.run.engine.patterns[l.search], &keys[0]))
	}
	slices.Sort(indexes)
	var hits []expr.Value
	for _, i := range slices.Compact(indexes) {
		hits = append(hits, found.values[i])
	}
	return expr.List(m.filter(l, hits))
}

// logOwners names the pods or machines whose logs to search, and says whether any such log was collected.
func (m *match) logOwners(l *lookup, objects []*graph.Object) (keys []graph.Key, collected bool) {
	g := m.run.world.Graph
	for _, object := range objects {
		keys = append(keys, object.Key)
		collected = collected || l.Journal.Set() || len(g.PodLogs(object.Key)) > 0
		if host := g.OnHost(graph.Host, object.Name); host != nil && object.GroupKind == graph.Node {
			keys = append(keys, host.Key)
		}
	}
	return keys, collected
}

func logGap(pattern logscan.Pattern, owner *graph.Key) graph.Gap {
	switch {
	case pattern.Journal && owner != nil:
		return graph.Gap{Missing: "the journal of " + owner.Name, Collect: "oc adm node-logs " + graph.ShellQuote(owner.Name)}
	case pattern.Journal:
		return graph.GapFor(graph.Host, "")
	case owner != nil:
		return expr.LogGap(owner.Namespace)
	case pattern.Namespace != "" && !strings.ContainsAny(pattern.Namespace, "*?["):
		namespace, _, _ := strings.Cut(pattern.Namespace, "|")
		return expr.LogGap(namespace)
	}
	return graph.Gap{Missing: "container logs", Collect: "oc adm must-gather"}
}
