package expr

import (
	"strings"

	"cel.dev/cel-go/common/types"

	"winnow/parsers/graph"
	"winnow/parsers/lazy"
)

func addressFunctions() []Function {
	return []Function{
		{Usage: "servicesIn(messages, namespace)", reads: objectsOf(graph.Service), gives: "[]Service", call: servicesIn,
			Doc: "The Services whose host name or cluster IP the texts, events or hits hold, if they or a workload of their name were collected. Short names are tried in the namespace."},
		{Usage: "callers(service)", gives: "[]Pod", call: onObject(callers),
			Doc: "The pods that are not ready and name the Service in the last words of a container."},
	}
}

// address finds a host with dots anywhere, and a bare name only where the text marks it as a host.
var address = lazy.Regexp(`([a-z0-9-]+(?:\.[a-z0-9-]+)+)|(?://|@|lookup |(?:host|server at|service)[ =]["']?)([a-z][a-z0-9-]*(?:\.[a-z0-9-]+)*)|([a-z][a-z0-9-]*):\d{2,5}\b`)

func servicesIn(s *Scope, a []Value) Value {
	var services []Value
	for _, quote := range s.Quotes(a[0]) {
		for _, groups := range address().FindAllStringSubmatch(quote.Text, -1) {
			host := groups[1] + groups[2] + groups[3]
			if !strings.Contains(host, ".") {
				host += "." + text(a[1])
			}
			if service, ok := serviceAt(s, []Value{types.String(host)}).(object); ok {
				if _, presence := s.Graph.Lookup(service.Key); presence == graph.Present || s.Graph.Behind(service.Key) != nil {
					services = append(services, service)
				}
			}
		}
	}
	return distinct(s, []Value{List(services)})
}

type callersByService struct{}

func callers(s *Scope, service *graph.Object, _ []Value) Value {
	index := remember(s.World, callersByService{}, func() map[graph.Key][]*graph.Object {
		index := map[graph.Key][]*graph.Object{}
		for _, pod := range s.Graph.List(graph.Pod, graph.AllNamespaces) {
			logs := s.Graph.PodLogs(pod.Key)
			if len(logs) == 0 || !pod.Is("Ready", "False") || hasEnded(pod) {
				continue
			}
			var said []Value
			for _, log := range logs {
				said = append(said, mapList(s.decisiveLines(log), lineHit))
			}
			for _, named := range Objects(servicesIn(s, []Value{List(said), textValue(pod.Namespace)})) {
				index[named.Key] = append(index[named.Key], pod)
			}
		}
		return index
	})
	return ObjectList(index[service.Key])
}

func hasEnded(pod *graph.Object) bool {
	phase := pod.Body.Get("status", "phase").Str()
	return phase == "Succeeded" || phase == "Failed"
}
