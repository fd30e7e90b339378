package expr

import (
	"strings"

	"winnow/analyze/internal/logscan"
	"winnow/analyze/internal/naming"
	"winnow/parsers/graph"
)

func controllerFunctions() []Function {
	return []Function{
		{Usage: "operatorsOf(object)", reads: anyObjects, gives: "[]ClusterServiceVersion.operators.coreos.com", call: onObject(operatorsOf),
			Doc: "The collected CSVs that own the object's kind."},
		{Usage: "loggedAbout(object)", reads: containerLogs, gives: "[]hit", call: onObject(loggedAbout),
			Doc: "The lasting errors of operator and controller pods that name the object together with its kind or namespace."},
	}
}

func operatorsOf(s *Scope, o *graph.Object, _ []Value) Value {
	return ObjectList(s.probe().Operators(o.GroupKind))
}

type controllerErrors struct{}

func loggedAbout(s *Scope, o *graph.Object, _ []Value) Value {
	all := remember(s.World, controllerErrors{}, func() []*logscan.Hit {
		var hits []*logscan.Hit
		for _, log := range s.Graph.Logs {
			if strings.Contains(log.Pod, "operator") || strings.Contains(log.Pod, "controller") {
				hits = append(hits, s.lastingErrors(log)...)
			}
		}
		return hits
	})
	var about []*logscan.Hit
	for _, hit := range all {
		if !naming.Quotes(hit.Text, o.Name) {
			continue
		}
		if o.Namespace != "" && naming.Quotes(hit.Text, o.Namespace) || strings.Contains(strings.ToLower(hit.Text), strings.ToLower(o.Kind)) {
			about = append(about, hit)
		}
	}
	return mapList(about, Hit)
}
