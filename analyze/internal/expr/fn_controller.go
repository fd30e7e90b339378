package expr

import (
	"slices"
	"strings"

	"winnow/analyze/internal/logscan"
	"winnow/analyze/internal/naming"
	"winnow/parsers/graph"
	"winnow/parsers/logline"
	"winnow/parsers/spread"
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
		logs := slices.DeleteFunc(slices.Clone(s.Graph.Logs), func(log *logline.Source) bool {
			return !strings.Contains(log.Pod, "operator") && !strings.Contains(log.Pod, "controller")
		})
		return slices.Concat(spread.Map(logs, s.lastingErrors)...)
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
