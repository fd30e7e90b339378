package wiring

import (
	"cmp"
	"slices"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

var ingressKind = graph.GroupKind{Group: "networking.k8s.io", Kind: "Ingress"}

// backend finds the Service that a field names, or else the fault, if its absence is proved.
func (c *Checker) backend(namespace string, name manifest.Value) (*graph.Object, []Fault) {
	service, presence := c.service(namespace, name.Str())
	if presence == graph.Present {
		return service, nil
	}
	if presence != graph.Absent || name.Str() == "" {
		return nil, nil
	}
	fault := Fault{Kind: Backend, Field: name, Key: "name", Has: name.Str()}
	services := c.g.List(graph.Service, namespace)
	for _, other := range services[:min(len(services), maxCompared)] {
		if misspelt(other.Name, name.Str()) {
			fault.Near, fault.Wants, fault.Certain = other, other.Name, true
		}
	}
	return nil, []Fault{fault}
}

// checkRoute follows the router, which looks for the target port among those of the endpoints: by the name that the Service
// gives it, or by its number on the pod.
func (c *Checker) checkRoute(route *graph.Object) []Fault {
	spec := route.Body.Field("spec")
	if weight := spec.Get("to", "weight"); weight.Exists() && weight.Int() == 0 {
		return nil
	}
	service, faults := c.backend(route.Namespace, spec.Get("to", "name"))
	if service == nil {
		return faults
	}
	pods := c.backends(service)
	if len(pods) == 0 {
		return nil
	}
	field := spec.Get("port", "targetPort")
	var offered []port
	for _, pod := range pods {
		for p := range service.Body.Get("spec", "ports").Items() {
			onPod, ok := resolve(pod, scalar(targetOf(p)))
			if !ok {
				return nil // the Service's own fault
			}
			if onPod.name = p.Field("name").Str(); onPod.is(scalar(field)) || !field.Exists() {
				return checkTermination(route, service, pod, onPod.number)
			}
			if !slices.Contains(offered, onPod) {
				offered = append(offered, onPod)
			}
		}
	}
	if len(offered) == 0 {
		return nil
	}
	return []Fault{{Kind: BackendPort, Field: field, Key: "targetPort", Has: scalar(field), Wants: listPorts(offered), Near: service, Certain: true}}
}

// checkTermination takes the scheme of a probe that passes for that of the port.
func checkTermination(route, service, pod *graph.Object, number string) []Fault {
	p, field := probed(pod, number), route.Body.Get("spec", "tls", "termination")
	encrypts := field.Str() == "reencrypt" || field.Str() == "passthrough"
	if p == nil || !ready(pod) || p.speaks != map[bool]string{true: "HTTP", false: "HTTPS"}[encrypts] {
		return nil
	}
	return []Fault{{Kind: BackendTLS, Field: field, Key: "termination", Setting: number, Has: cmp.Or(field.Str(), "none"), Wants: p.speaks, Near: service, Certain: true}}
}

func (c *Checker) checkIngress(ingress *graph.Object) []Fault {
	var faults []Fault
	spec := ingress.Body.Field("spec")
	class := spec.Field("ingressClassName")
	classKind := graph.GroupKind{Group: ingressKind.Group, Kind: "IngressClass"}
	// Gathers write classes one to a file, so the others stand in for a list.
	_, presence := c.g.Lookup(graph.Key{GroupKind: classKind, Name: class.Str()})
	others := c.g.List(classKind, graph.AllNamespaces)
	if class.Str() != "" && (presence == graph.Absent || presence == graph.NotCollected && others != nil) && ingress.Body.Get("status", "loadBalancer", "ingress").Len() == 0 {
		var names []string
		for _, other := range others {
			names = append(names, other.Name)
		}
		faults = append(faults, Fault{Kind: Class, Field: class, Key: "ingressClassName", Has: class.Str(), Wants: phrase(names)})
	}
	backends := []manifest.Value{spec.Get("defaultBackend", "service")}
	for rule := range spec.Field("rules").Items() {
		for path := range rule.Get("http", "paths").Items() {
			backends = append(backends, path.Get("backend", "service"))
		}
	}
	for _, backend := range backends {
		key := "number"
		if !backend.Get("port", key).Exists() {
			key = "name"
		}
		field := backend.Get("port", key)
		if field.Str() == "use-annotation" { // an action of the AWS load balancer controller
			continue
		}
		service, missing := c.backend(ingress.Namespace, backend.Field("name"))
		if faults = append(faults, missing...); service == nil {
			continue
		}
		ports := servicePorts(service)
		if _, offered := find(ports, scalar(field)); !offered && len(ports) > 0 && service.Body.Get("spec", "type").Str() != "ExternalName" {
			// Some controllers also take the number of the port on the pod.
			onPod := slices.ContainsFunc(slices.Collect(service.Body.Get("spec", "ports").Items()), func(p manifest.Value) bool { return scalar(targetOf(p)) == scalar(field) })
			faults = append(faults, Fault{Kind: BackendPort, Field: field, Key: key, Has: scalar(field), Wants: listPorts(ports), Near: service, Certain: !onPod})
		}
	}
	return faults
}
