package wiring

import (
	"slices"
	"strings"
	"time"

	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

func (c *Checker) checkService(service *graph.Object) []Fault {
	spec := service.Body.Field("spec")
	if spec.Field("selector").Len() == 0 || spec.Field("type").Str() == "ExternalName" || service.Annotation("idling.alpha.openshift.io/idled-at") != "" {
		return nil
	}
	var faults []Fault
	if pods := c.backends(service); len(pods) > 0 {
		for p := range spec.Field("ports").Items() {
			if fault, ok := c.checkPort(service, p, pods); ok {
				fault.Dialled.Since = readySince(pods)
				faults = append(faults, fault)
			}
		}
	} else if !c.hasEndpoints(service) {
		faults = c.checkSelector(service, spec.Field("selector"))
	}
	for i := range faults {
		f := &faults[i]
		f.Dialled.Service, f.Dialled.IP = service.Key, spec.Field("clusterIP").Str()
		for _, a := range c.dialers()[service.Key] {
			if a.port == "" || f.Dialled.Port == "" || a.port == f.Dialled.Port {
				f.Clients = append(f.Clients, a.from.pods...)
			}
		}
		f.Certain = f.Certain || f.Kind == ServicePort && len(f.Clients) > 0
	}
	return faults
}

// readySince is when the first of some pods became ready.
func readySince(pods []*graph.Object) time.Time {
	var first time.Time
	for _, pod := range pods {
		if at := pod.Condition("Ready").Field("lastTransitionTime").Time(); ready(pod) && (first.IsZero() || at.Before(first)) {
			first = at
		}
	}
	return first
}

func (c *Checker) hasEndpoints(service *graph.Object) bool {
	endpoints, presence := c.g.Lookup(graph.Key{GroupKind: graph.GroupKind{Kind: "Endpoints"}, Namespace: service.Namespace, Name: service.Name})
	return presence == graph.Present && endpoints.Body.Field("subsets").Len() > 0
}

// checkSelector finds the workload that a selector of labels just misses. One that is scaled down, or between two runs, is no miss.
func (c *Checker) checkSelector(o *graph.Object, selector manifest.Value) []Fault {
	if selector.Len() == 0 || !c.g.Listed(graph.Pod, o.Namespace) || len(c.g.SelectPods(o.Namespace, selector)) > 0 {
		return nil
	}
	s := c.space(o.Namespace)
	candidates := s.apps[:min(len(s.apps), maxCompared)]
	if namesake := s.byName[o.Name]; namesake != nil {
		candidates = []*app{namesake}
	}
	var best Fault
	bestScore := 0
	for _, a := range candidates {
		m := compareLabels(selector, a.pods[0])
		named := a.workload.Name == o.Name
		if !named && (m.wrong > 1 || m.wrong == 1 && m.right+m.slips == 0) {
			continue
		}
		alone := !s.served()[a]
		if score := 1 + 2*m.right + m.slips + count(alone) - count(m.wrong > 0); score > bestScore || named {
			bestScore, best = score, Fault{Kind: Selector, Field: m.field, Key: m.key, Setting: "selector", Has: phrase(m.asked), Wants: phrase(m.found), Near: a.workload,
				Certain: named || m.wrong == 0 && alone}
		}
	}
	if best.Near == nil || c.awaitsPods(o, selector) {
		return nil
	}
	return []Fault{best}
}

// awaitsPods says whether some workload's template fits the selector.
func (c *Checker) awaitsPods(o *graph.Object, selector manifest.Value) bool {
	for _, kind := range []graph.GroupKind{graph.Deployment, graph.StatefulSet, graph.DaemonSet, {Group: "apps.openshift.io", Kind: "DeploymentConfig"}, {Group: "batch", Kind: "CronJob"}} {
		for _, workload := range c.g.List(kind, o.Namespace) {
			for _, template := range []manifest.Value{workload.Body.Get("spec", "template"), workload.Body.Get("spec", "jobTemplate", "spec", "template")} {
				if graph.Selects(selector, &graph.Object{Body: template}) {
					return true
				}
			}
		}
	}
	return false
}

// labelMatch is how a selector's labels fare on a pod: right, wrong by a slip in the key or value, or plain wrong.
type labelMatch struct {
	right, slips, wrong int
	asked, found        []string
	key                 string
	field               manifest.Value
}

func compareLabels(selector manifest.Value, pod *graph.Object) labelMatch {
	var m labelMatch
	for key, value := range selector.Fields() {
		wanted, has := scalar(value), pod.Label(key)
		m.asked = append(m.asked, key+"="+wanted)
		if has == wanted {
			m.right++
			continue
		}
		found, slip := key+"="+has, misspelt(has, wanted)
		if has == "" {
			found = "no label " + key
			for other, label := range pod.Body.Get("metadata", "labels").Fields() {
				if label.Str() == wanted && !selector.Field(other).Exists() {
					found, slip = other+"="+wanted, true
				}
			}
		}
		m.slips, m.wrong, m.found = m.slips+count(slip), m.wrong+count(!slip), append(m.found, found)
		m.key, m.field = key, value
	}
	return m
}

var streamProtocol = lazy.Regexp(`^(?:https?|http2|grpc|tcp|tls|web|mysql|postgres|redis|mongo|amqp)`)

func (c *Checker) checkPort(service *graph.Object, p manifest.Value, pods []*graph.Object) (Fault, bool) {
	field, number, protocol := targetOf(p), scalar(p.Field("port")), protocolOf(p)
	target, pod := scalar(field), pods[0]
	for _, other := range pods {
		ports := declared(other)
		if slices.ContainsFunc(ports, func(d port) bool { return d.is(target) && d.protocol == protocol }) {
			if !neighbours(number, target) {
				return Fault{}, false
			}
			_, offered := find(servicePorts(service), target)
			return Fault{Kind: ServicePort, Field: p.Field("port"), Key: "port", Has: number, Wants: target, Near: c.g.Workload(other),
				Dialled: Target{Port: target, Exact: true}}, !offered && !headless(service) && slices.ContainsFunc(pods, ready)
		}
	}
	ports, workload := declared(pod), c.g.Workload(pod)
	fault := Fault{Near: workload, Dialled: Target{Port: number}}
	if d, ok := find(ports, target); ok || protocol != "TCP" && probed(pod, target) != nil {
		// A port that serves both protocols is often declared once.
		both := slices.ContainsFunc(servicePorts(service), func(s port) bool { return s.number == number && s.protocol != protocol })
		if !ok {
			d = port{number: target, protocol: "TCP"}
		}
		fault.Kind, fault.Field, fault.Key, fault.Setting, fault.Has, fault.Wants = Protocol, p.Field("protocol"), "protocol", number, protocol, d.protocol
		name := p.Field("name").Str()
		fault.Certain = d.protocol != "TCP" || !numeric(target) || streamProtocol().MatchString(name) ||
			probed(pod, d.number) != nil && !strings.Contains(name, "udp") && !strings.Contains(name, "dns")
		return fault, !both && (fault.Certain || slices.ContainsFunc(pods, ready))
	}
	fault.Kind, fault.Field, fault.Key, fault.Setting, fault.Has, fault.Wants = TargetPort, field, "targetPort", number, target, listPorts(ports)
	// An optional port beside one that works proves little.
	idle := !slices.ContainsFunc(slices.Collect(service.Body.Get("spec", "ports").Items()), func(other manifest.Value) bool {
		_, works := find(ports, scalar(targetOf(other)))
		return works
	})
	_, meant := find(ports, number)
	if !numeric(target) {
		fault.Certain = idle || meant
		return fault, true
	}
	// Clients of a headless Service dial the pods themselves.
	if len(ports) == 0 || headless(service) || probed(pod, target) != nil || configured(pod, target) {
		return Fault{}, false
	}
	proven := slices.ContainsFunc(ports, func(d port) bool { return probed(pod, d.number) != nil })
	slip := slices.ContainsFunc(ports, func(d port) bool { return neighbours(d.number, target) })
	fault.Certain = meant && (proven || slip) || idle && workload.Name == service.Name && (proven || slip)
	return fault, fault.Certain || slices.ContainsFunc(pods, ready)
}

func headless(service *graph.Object) bool {
	return service.Body.Get("spec", "clusterIP").Str() == "None"
}

// unserved finds the workloads that declare a port and have no Service.
func (c *Checker) unserved(namespace string) []Fault {
	if !c.g.Listed(graph.Service, namespace) {
		return nil
	}
	var faults []Fault
	s := c.space(namespace)
	for _, a := range s.apps {
		key := graph.Key{GroupKind: graph.Service, Namespace: namespace, Name: a.workload.Name}
		ports, dialers := declared(a.pods[0]), c.dialers()[key]
		if _, presence := c.g.Lookup(key); presence != graph.Absent || len(dialers) == 0 && (len(ports) == 0 || s.served()[a]) {
			continue
		}
		fault := Fault{Kind: NoService, Has: key.Name, Wants: listPorts(ports), Near: a.workload, Dialled: Target{Service: key}, Certain: len(dialers) > 0}
		for _, d := range dialers {
			fault.Field, fault.Key, fault.Setting, fault.Clients = d.field, d.key, d.setting, append(fault.Clients, d.from.pods...)
		}
		faults = append(faults, fault)
	}
	return faults
}
