package expr

import (
	"slices"

	"cel.dev/cel-go/common/types"

	"winnow/analyze/internal/logscan"
	"winnow/analyze/internal/wiring"
	"winnow/parsers/graph"
)

func wiringFunctions() []Function {
	return []Function{
		{Usage: "miswired(object, hits?)", gives: "[]miswiring", call: onObject(miswired),
			Doc: "The references of a Service, Route, Ingress, NetworkPolicy or budget that do not line up; of a workload's newest pod, its addresses; of a Namespace, " +
				"the workloads without a Service. Each has kind, field (to quote), setting, has, wants, port, near (the other end), clients, and certain if the manifests " +
				"prove it. Given hits, even none, it also has failures: those of them, and of the clients' errors, that show a call failing there."},
		{Usage: "misspelt(name, other)", reads: nothingMore, call: func(_ *Scope, a []Value) Value { return types.Bool(wiring.Slip(text(a[0]), text(a[1]))) },
			Doc: "Whether two names differ by no more than a typing error."},
		{Usage: "misprobed(pod)", reads: anyObjects, gives: "[]miswiring", call: onObject(func(s *Scope, pod *graph.Object, _ []Value) Value {
			return mapList(s.wiring().Probes(pod), func(f wiring.Fault) Value { return faultValue(f, nil) })
		}), Doc: "The failing probes of a pod that ask the wrong port or speak the wrong protocol, in the same form, each with the kubelet's event."},
	}
}

type (
	wiringChecker struct{}
	faultsOf      graph.Key
	failedCallsIn string
)

func (w *World) wiring() *wiring.Checker {
	return remember(w, wiringChecker{}, func() *wiring.Checker { return wiring.New(w.Graph) })
}

func miswired(s *Scope, o *graph.Object, a []Value) Value {
	faults := remember(s.World, faultsOf(o.Key), func() []wiring.Fault { return s.wiring().Check(o) })
	return mapList(faults, func(f wiring.Fault) Value {
		if len(a) == 0 {
			return faultValue(f, nil)
		}
		return faultValue(f, s.failuresOver(f, a[0]))
	})
}

func faultValue(f wiring.Fault, failures []*logscan.Hit) Value {
	field := Null
	if f.Field.Exists() {
		field = &record{quote: quoteOfField(f.Key, f.Field)}
	}
	return &record{fields: map[string]Value{
		"kind": textValue(string(f.Kind)), "field": field, "setting": textValue(f.Setting), "has": textValue(f.Has), "wants": textValue(f.Wants),
		"port": textValue(f.Dialled.Port), "near": Object(f.Near), "certain": types.Bool(f.Certain), "clients": ObjectList(f.Clients),
		"event": Object(f.Event), "failures": mapList(failures, Hit),
	}}
}

// failuresOver picks the lines that name what a fault breaks. For a certain fault, a client's failed call that names no host will do.
func (s *Scope) failuresOver(f wiring.Fault, given Value) []*logscan.Hit {
	clients, namespaces := map[[2]string]bool{}, []string{}
	if f.Dialled.Service.Namespace != "" {
		namespaces = append(namespaces, f.Dialled.Service.Namespace)
	}
	for _, pod := range f.Clients {
		clients[[2]string{pod.Namespace, pod.Name}] = true
		namespaces = append(namespaces, pod.Namespace)
	}
	var hits, naming, nameless []*logscan.Hit
	for _, item := range Flatten(given) {
		if hit := HitIn(item); hit != nil {
			hits = append(hits, hit)
		}
	}
	slices.Sort(namespaces)
	for _, namespace := range slices.Compact(namespaces) {
		hits = append(hits, s.failedCalls(namespace)...)
	}
	// A policy spares other pods, and localhost is another host to each. Any other error may have been passed on to a caller.
	private := f.Kind == wiring.Ingress || f.Kind == wiring.Egress || f.Dialled.Exact && f.Kind == wiring.Host
	for _, hit := range hits {
		client := clients[[2]string{hit.Source.Namespace, hit.Source.Pod}]
		if private && !client || !hit.Time.IsZero() && hit.Time.Before(f.Dialled.Since) {
			continue
		}
		mentions := s.wiring().Mentions(hit.Text)
		if slices.ContainsFunc(mentions, func(m wiring.Mention) bool { return f.Dialled.Is(m, hit.Source.Namespace) }) {
			naming = append(naming, hit)
		} else if client && f.Certain && !slices.ContainsFunc(mentions, wiring.Mention.Dialled) {
			nameless = append(nameless, hit)
		}
	}
	if len(naming) == 0 {
		naming = nameless
	}
	slices.SortStableFunc(naming, func(a, b *logscan.Hit) int { return b.Time.Compare(a.Time) })
	return naming
}

// failedCalls are the lasting errors of a namespace's pods, and the last words of those that are not ready, that tell of a failed connection.
func (s *Scope) failedCalls(namespace string) []*logscan.Hit {
	return remember(s.World, failedCallsIn(namespace), func() []*logscan.Hit {
		var hits []*logscan.Hit
		for _, pod := range s.Graph.List(graph.Pod, namespace) {
			if hasEnded(pod) {
				continue
			}
			for _, log := range s.Graph.PodLogs(pod.Key) {
				hits = append(hits, s.lastingErrors(log)...)
				if pod.Is("Ready", "False") && !log.Rotated {
					for _, line := range s.decisiveLines(log) {
						hits = append(hits, &logscan.Hit{Sample: line, Count: 1, First: line.Time})
					}
				}
			}
		}
		return slices.DeleteFunc(hits, func(hit *logscan.Hit) bool { return !wiring.FailsToConnect(hit.Text) })
	})
}
