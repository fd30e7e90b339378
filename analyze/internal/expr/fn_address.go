package expr

import (
	"winnow/analyze/internal/logscan"
	"winnow/parsers/graph"
)

func addressFunctions() []Function {
	return []Function{
		{Usage: "servicesIn(messages, namespace)", reads: objectsOf(graph.Service), gives: "[]Service", call: servicesIn,
			Doc: "The Services whose host name or cluster IP the texts, events or hits hold, if they or a workload of their name were collected. Short names are tried in the namespace."},
		{Usage: "callers(service)", gives: "[]Pod", call: onObject(callers),
			Doc: "The pods that are not ready and name the Service in the last words of a container."},
		{Usage: "failingClients(service)", gives: "[]hit", call: onObject(func(s *Scope, service *graph.Object, _ []Value) Value {
			return mapList(s.FailingClients(service.Key), Hit)
		}), Doc: "The errors of pods, Ready or not, that keep failing to reach the Service up to capture, commonest first. source(hit) is the pod."},
	}
}

func servicesIn(s *Scope, a []Value) Value {
	var services []*graph.Object
	for _, quote := range s.Quotes(a[0]) {
		services = append(services, s.probe().Named(quote.Text, text(a[1]))...)
	}
	return distinct(s, []Value{ObjectList(services)})
}

type clientsByService struct{}

// FailingClients are the log lines of the pods that keep failing to reach a Service, the commonest first.
func (w *World) FailingClients(service graph.Key) []*logscan.Hit {
	return remember(w, clientsByService{}, func() map[graph.Key][]*logscan.Hit {
		return w.probe().Clients()
	})[service]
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
