// Package wiring checks whether the references between objects line up. It reads manifests and events only; whether
// anybody suffers from a fault is for the caller to find out.
package wiring

import (
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

// Kind says which reference is broken.
type Kind string

// The kinds of fault.
const (
	Selector      Kind = "selector"       // a Service or budget selects no pod
	TargetPort    Kind = "target-port"    // a Service forwards to a port that its pods lack
	Protocol      Kind = "protocol"       // or with another protocol than theirs
	ServicePort   Kind = "service-port"   // or listens beside the port that its clients dial
	Host          Kind = "host"           // an address names no Service
	Port          Kind = "port"           // or a port that the Service lacks
	HeadlessPort  Kind = "headless-port"  // or the port of a headless Service, which maps none to that of its pods
	NoService     Kind = "no-service"     // a workload that serves has no Service
	Backend       Kind = "backend"        // a Route or Ingress names no Service
	BackendPort   Kind = "backend-port"   // or a port that it lacks
	BackendTLS    Kind = "backend-tls"    // or speaks TLS to a plain port, or the reverse
	Class         Kind = "class"          // an Ingress names no IngressClass
	ProbePort     Kind = "probe-port"     // a failing probe asks a port that the container lacks
	ProbeProtocol Kind = "probe-protocol" // or speaks the wrong protocol to it
	DNS           Kind = "dns"            // a policy keeps pods from the cluster's DNS
	Egress        Kind = "egress"         // or from a Service that they dial
	Ingress       Kind = "ingress"        // or keeps clients from them
)

// Fault is one reference that does not line up.
type Fault struct {
	Kind Kind
	// Field is the deciding value, Key its own name, and Setting what people call it.
	Field        manifest.Value
	Key, Setting string
	// Has is what the reference says, and Wants what would fit.
	Has, Wants string
	// Near is the object that was probably meant, or the other end of the reference.
	Near *graph.Object
	// Holder is the object with the field, where that is not the one that was checked.
	Holder *graph.Object
	// Certain says that the manifests alone prove the fault. Any other needs a witness.
	Certain bool
	// Clients are the pods that are set up to use the reference.
	Clients []*graph.Object
	// Dialled is how a client's log would name it.
	Dialled Target
	// Event is the kubelet's report of a failing probe.
	Event *graph.Object
}

// Checker answers for one graph. Any goroutine may use it.
type Checker struct {
	g        *graph.Graph
	spaces   lazy.Map[string, *space]
	mentions lazy.Map[string, []Mention]
	selected lazy.Map[*graph.Object, []*graph.Object]
	// dialers lists, for each Service, the addresses that name it.
	dialers  func() map[graph.Key][]address
	policies func() map[graph.Key][]Fault
	byIP     func() map[string]*graph.Object

	podRanges, serviceRanges func() map[netip.Prefix]bool
}

// New returns a checker, and leaves all work until it is asked.
func New(g *graph.Graph) *Checker {
	c := &Checker{g: g}
	c.dialers, c.policies, c.byIP = sync.OnceValue(c.indexDialers), sync.OnceValue(c.checkPolicies), sync.OnceValue(c.indexAddresses)
	c.podRanges, c.serviceRanges = c.rangesOf(graph.Pod, podRangeBits, "status", "podIP"), c.rangesOf(graph.Service, serviceRangeBits, "spec", "clusterIP")
	return c
}

// Check returns the faults that are mended by changing the object, the certain ones first.
func (c *Checker) Check(o *graph.Object) []Fault {
	var faults []Fault
	switch o.GroupKind {
	case graph.Service:
		faults = c.checkService(o)
	case graph.Pod:
		faults = c.checkAddresses(o)
	case graph.Namespace:
		faults = c.unserved(o.Name)
	case graph.Route:
		faults = c.checkRoute(o)
	case ingressKind:
		faults = c.checkIngress(o)
	case graph.PodDisruptionBudget:
		faults = c.checkSelector(o, o.Body.Get("spec", "selector", "matchLabels"))
	case policyKind:
		faults = slices.Clone(c.policies()[o.Key])
	}
	slices.SortStableFunc(faults, func(a, b Fault) int { return count(b.Certain) - count(a.Certain) })
	return faults
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// app is the live pods of one workload. The first, which is the newest, stands for them all.
type app struct {
	workload *graph.Object
	pods     []*graph.Object
	newest   time.Time
	// addresses are those in its settings.
	addresses func() []address
}

// space is the workloads of a namespace.
type space struct {
	apps   []*app
	byName map[string]*app
	byPod  map[*graph.Object]*app
	// served are those that some Service selects.
	served func() map[*app]bool
}

func (c *Checker) space(namespace string) *space {
	return c.spaces.Get(namespace, func() *space { return c.buildSpace(namespace) })
}

func (c *Checker) buildSpace(namespace string) *space {
	s := &space{byName: map[string]*app{}, byPod: map[*graph.Object]*app{}}
	byKey := map[graph.Key]*app{}
	for _, pod := range c.g.List(graph.Pod, namespace) {
		if !live(pod) {
			continue
		}
		workload := c.g.Workload(pod)
		a := byKey[workload.Key]
		if a == nil {
			a = &app{workload: workload}
			a.addresses = sync.OnceValue(func() []address { return c.addressesOf(a) })
			byKey[workload.Key], s.byName[workload.Name], s.apps = a, a, append(s.apps, a)
		}
		s.byPod[pod], a.pods = a, append(a.pods, pod)
		if last, made := len(a.pods)-1, pod.Time(); last == 0 || made.After(a.newest) {
			a.pods[0], a.pods[last], a.newest = pod, a.pods[0], made
		}
	}
	s.served = sync.OnceValue(func() map[*app]bool {
		served := map[*app]bool{}
		for _, service := range c.g.List(graph.Service, namespace) {
			for _, pod := range c.backends(service) {
				served[s.byPod[pod]] = true
			}
		}
		return served
	})
	return s
}

func live(pod *graph.Object) bool {
	phase := pod.Body.Get("status", "phase").Str()
	return phase != "Succeeded" && phase != "Failed" && pod.Body.Get("metadata", "deletionTimestamp").Str() == ""
}

func ready(pod *graph.Object) bool { return pod.Is("Ready", "True") }

// backends are the live pods that a Service selects. The result is shared.
func (c *Checker) backends(service *graph.Object) []*graph.Object {
	selector := service.Body.Get("spec", "selector")
	if selector.Len() == 0 {
		return nil
	}
	return c.selected.Get(service, func() []*graph.Object {
		byPod := c.space(service.Namespace).byPod
		return slices.Clip(slices.DeleteFunc(c.g.SelectPods(service.Namespace, selector), func(pod *graph.Object) bool { return byPod[pod] == nil }))
	})
}

func (c *Checker) service(namespace, name string) (*graph.Object, graph.Presence) {
	return c.g.Lookup(graph.Key{GroupKind: graph.Service, Namespace: namespace, Name: name})
}

// phrase lists the first few of some texts.
func phrase(texts []string) string {
	return strings.Join(texts[:min(len(texts), 6)], ", ")
}
