package wiring

import (
	"net/netip"
	"slices"
	"sync"

	"winnow/parsers/graph"
	"winnow/parsers/lazy"
	"winnow/parsers/manifest"
)

var (
	dropped    = lazy.Regexp(`(?i)time ?out|timed out|ETIMEDOUT|deadline exceeded`)
	unresolved = lazy.Regexp(`(?i)no such host|unknown ?host|ENOTFOUND|not known|resol|translate host|bad address`)
)

// CheckFailure follows the address in a pod's failed call, wherever that was set: in a file, a Secret or the image.
// A fault of a policy has that policy as its Holder.
func (c *Checker) CheckFailure(pod *graph.Object, failure string) (faults []Fault) {
	a := c.space(pod.Namespace).byPod[pod]
	if a == nil || !FailsToConnect(failure) {
		return nil
	}
	for _, m := range c.Mentions(failure) {
		one := address{from: a, host: m.Host, port: m.Port, service: c.serviceOf(m.Host, pod.Namespace)}
		ip, notIP := netip.ParseAddr(m.Host)
		if service := c.byIP()[m.Host]; service != nil {
			one.service = service.Key
		}
		if !m.Dialled() || m.Host == "localhost" || ip.IsLoopback() || m.Host == pod.Body.Get("status", "podIP").Str() || m.Port == "53" {
			continue
		}
		service, presence := c.g.Lookup(one.service)
		if fault, ok := c.checkAddress(one); ok && fault.Near != nil && one.service.Name != "" && (fault.Kind == Port || fault.Kind == HeadlessPort) != unresolved().MatchString(failure) {
			fault.Has = one.String()
			faults = append(faults, fault)
			continue
		}
		if !dropped().MatchString(failure) || onHost(pod) {
			continue
		}
		if presence == graph.Present {
			if servers := slices.DeleteFunc(slices.Clone(c.backends(service)), func(pod *graph.Object) bool { return !ready(pod) || onHost(pod) }); len(servers) > 0 {
				if policy, fault := c.checkCall(one, service, servers[0]); policy != nil {
					fault.Holder, fault.Has = policy, one.String()
					faults = append(faults, fault)
				}
				continue
			}
		}
		if notIP != nil {
			continue
		}
		if host, number := c.beyondPods(m); host != "" {
			outside := &graph.Object{Body: manifest.NewMap(manifest.Place{}, manifest.Member{Name: "status",
				Value: manifest.NewMap(manifest.Place{}, manifest.Member{Name: "podIP", Value: manifest.NewScalar(manifest.Place{}, host)})})}
			if policy := c.denier(outbound, pod, outside, port{number: number, protocol: "TCP"}); policy != nil {
				faults = append(faults, Fault{Kind: Egress, Holder: policy, Field: policy.Body.Get("metadata", "name"), Key: "name", Has: host, Wants: number})
			}
		}
	}
	return faults
}

// beyondPods is where a call to an address arrives, as a policy sees it, unless that may be a pod.
func (c *Checker) beyondPods(m Mention) (host, number string) {
	if service := c.byIP()[m.Host]; m.Port == "443" && (m.Host == "172.30.0.1" || service != nil && service.Name == "kubernetes") {
		for _, node := range c.g.List(graph.Node, graph.AllNamespaces) {
			if node.Body.Get("metadata", "labels", "node-role.kubernetes.io/master").Exists() {
				return node.Body.Get("status", "addresses").Index(0).Field("address").Str(), "6443"
			}
		}
		return "", ""
	}
	if c.inServiceRange(m.Host) || c.podRanges()[rangeOf(m.Host, podRangeBits)] {
		return "", ""
	}
	return m.Host, m.Port
}

// The usual sizes of the networks of pods and of Services.
const podRangeBits, serviceRangeBits = 14, 16

// rangeOf is the zero prefix for what is no address.
func rangeOf(host string, bits int) netip.Prefix {
	address, _ := netip.ParseAddr(host)
	return netip.PrefixFrom(address, bits).Masked()
}

// rangesOf are the networks in which the objects of a kind have their addresses.
func (c *Checker) rangesOf(kind graph.GroupKind, bits int, path ...string) func() map[netip.Prefix]bool {
	return sync.OnceValue(func() map[netip.Prefix]bool {
		ranges := map[netip.Prefix]bool{}
		for _, o := range c.g.List(kind, graph.AllNamespaces) {
			if network := rangeOf(o.Body.Get(path...).Str(), bits); network.IsValid() && !ranges[network] && !onHost(o) {
				ranges[network] = true
			}
		}
		return ranges
	})
}

func (c *Checker) inServiceRange(host string) bool {
	return c.serviceRanges()[rangeOf(host, serviceRangeBits)]
}

// Successor is the Service that a pod still calls at an earlier address: one of its namespace, with that port, that was made after the pod had started.
func (c *Checker) Successor(pod *graph.Object, m Mention) *graph.Object {
	if c.byIP()[m.Host] != nil || !c.inServiceRange(m.Host) || m.Port == "53" || m.Host == "172.30.0.1" {
		return nil
	}
	started := pod.Body.Get("status", "containerStatuses").Index(0).Get("state", "running", "startedAt").Time()
	if started.IsZero() {
		return nil
	}
	neighbours := c.g.List(graph.Service, pod.Namespace)
	for _, service := range slices.Concat(c.Dials(pod), neighbours[:min(len(neighbours), maxCompared)]) {
		if !service.Time().After(started) {
			continue
		}
		if _, offered := find(servicePorts(service), m.Port); offered && !headless(service) && !slices.Contains(c.backends(service), pod) {
			return service
		}
	}
	return nil
}

func (c *Checker) indexAddresses() map[string]*graph.Object {
	byIP := map[string]*graph.Object{}
	for _, service := range c.g.List(graph.Service, graph.AllNamespaces) {
		if ip := service.Body.Get("spec", "clusterIP").Str(); ip != "" && !headless(service) {
			byIP[ip] = service
		}
	}
	return byIP
}
