package expr

import (
	"slices"

	"winnow/parsers/graph"
	"winnow/parsers/logline"
	"winnow/parsers/spread"
)

// Ailing gives a trouble to each Ready pod that keeps logging a failure, unless a known trouble may account for that:
// any of the pod, its workload, its node or what it calls, or an error in their namespaces.
func (w *World) Ailing(known map[graph.Key][]*Trouble) map[graph.Key][]*Trouble {
	broken, ailing := map[string]bool{}, map[graph.Key][]*Trouble{}
	for key, troubles := range known {
		if key.Namespace != "" && slices.ContainsFunc(troubles, func(t *Trouble) bool { return t.Severity != "warning" }) {
			broken[key.Namespace] = true
		}
	}
	troubled := func(o *graph.Object) bool {
		return broken[o.Namespace] || known[o.Key] != nil || known[w.Graph.Workload(o).Key] != nil
	}
	for _, t := range spread.Map(w.Graph.List(graph.Pod, graph.AllNamespaces), func(pod *graph.Object) *Trouble {
		if troubled(pod) || known[graph.Key{GroupKind: graph.Node, Name: pod.Body.Get("spec", "nodeName").Str()}] != nil {
			return nil
		}
		return w.ailmentOf(pod, troubled)
	}) {
		if t != nil {
			ailing[t.Subject.Key] = []*Trouble{t}
		}
	}
	return ailing
}

func (w *World) ailmentOf(pod *graph.Object, troubled func(*graph.Object) bool) *Trouble {
	hits, since := w.probe().Ailing(pod)
	if hits == nil {
		return nil
	}
	var texts []string
	var quotes []Quote
	for _, hit := range hits {
		quote := quoteOfLine(hit.Sample)
		quote.Hit = hit
		texts, quotes = append(texts, hit.Text), append(quotes, quote)
	}
	if slices.ContainsFunc(w.probe().Called(pod, texts), troubled) {
		return nil
	}
	// Pods fail alike if they log the same.
	sort := "logs " + logline.Template(texts[0])
	return &Trouble{Subject: pod, Root: pod, Signature: sort, Cause: sort, Severity: "log", Since: since, Messages: func() []Quote { return quotes }}
}
