package wiring

import (
	"cmp"
	"net/netip"
	"slices"
	"strconv"

	"winnow/parsers/graph"
	"winnow/parsers/manifest"
)

var policyKind = graph.GroupKind{Group: "networking.k8s.io", Kind: "NetworkPolicy"}

// direction names the fields of one half of a policy.
type direction struct {
	kind               Kind
	name, rules, peers string
}

var (
	inbound  = direction{Ingress, "Ingress", "ingress", "from"}
	outbound = direction{Egress, "Egress", "egress", "to"}
)

// checkPolicies tries each workload's way to the cluster's DNS and to the Services in its settings.
func (c *Checker) checkPolicies() map[graph.Key][]Fault {
	faults := map[graph.Key][]Fault{}
	if len(c.g.List(policyKind, graph.AllNamespaces)) == 0 {
		return faults
	}
	resolver, resolverPort := c.resolver()
	firstBackend := map[graph.Key]*graph.Object{}
	c.eachApp(func(a *app) {
		client := a.pods[0]
		if onHost(client) {
			return
		}
		if dns := client.Body.Get("spec", "dnsPolicy").Str(); dns != "None" && dns != "Default" {
			if policy := c.denier(outbound, client, resolver, resolverPort); policy != nil {
				fault := Fault{Kind: DNS, Wants: resolverPort.number, Setting: resolver.Namespace, Near: a.workload, Clients: a.pods}
				fault.quote(policy, outbound, "53")
				fault.Certain = fault.Has != "" && resolverPort.number != "53"
				faults[policy.Key] = append(faults[policy.Key], fault)
			}
		}
		for _, one := range a.addresses() {
			service, presence := c.g.Lookup(one.service)
			if presence != graph.Present {
				continue
			}
			server, known := firstBackend[service.Key]
			if !known {
				if pods := slices.DeleteFunc(slices.Clone(c.backends(service)), func(pod *graph.Object) bool { return !ready(pod) }); len(pods) > 0 {
					server = pods[0]
				}
				firstBackend[service.Key] = server
			}
			if server != nil && server != client && !onHost(server) {
				if policy, fault := c.checkCall(one, service, server); policy != nil {
					faults[policy.Key] = append(faults[policy.Key], fault)
				}
			}
		}
	})
	return faults
}

func onHost(pod *graph.Object) bool { return pod.Body.Get("spec", "hostNetwork").Bool() }

func (c *Checker) checkCall(a address, service, server *graph.Object) (*graph.Object, Fault) {
	ports, client := service.Body.Get("spec", "ports"), a.from.pods[0]
	for p := range ports.Items() {
		number := scalar(p.Field("port"))
		onPod, ok := resolve(server, scalar(targetOf(p)))
		if !ok || number != a.port && (a.port != "" || ports.Len() > 1) {
			continue
		}
		onPod.protocol = protocolOf(p)
		way, policy := outbound, c.denier(outbound, client, server, onPod)
		if policy == nil {
			way, policy = inbound, c.denier(inbound, server, client, onPod)
		}
		if policy != nil {
			fault := Fault{Kind: way.kind, Setting: a.setting, Wants: onPod.number, Near: service, Clients: a.from.pods, Certain: true,
				Dialled: Target{Service: service.Key, IP: service.Body.Get("spec", "clusterIP").Str(), Port: number}}
			fault.quote(policy, way, number)
			return policy, fault
		}
	}
	return nil, Fault{}
}

// quote points at the rule that names the Service's port in place of the pod's, or else at the policy.
func (f *Fault) quote(policy *graph.Object, way direction, servicePort string) {
	f.Field, f.Key = policy.Body.Get("metadata", "name"), "name"
	for rule := range policy.Body.Get("spec", way.rules).Items() {
		for p := range rule.Field("ports").Items() {
			if scalar(p.Field("port")) == servicePort && servicePort != f.Wants {
				f.Field, f.Key, f.Has = p.Field("port"), "port", servicePort
			}
		}
	}
}

// resolver is a pod of the cluster's DNS, or a stand-in without a body, and the port that it listens on.
func (c *Checker) resolver() (*graph.Object, port) {
	for _, key := range [][2]string{{"openshift-dns", "dns-default"}, {"kube-system", "kube-dns"}} {
		service, presence := c.service(key[0], key[1])
		if presence != graph.Present {
			continue
		}
		for _, pod := range c.backends(service) {
			for p := range service.Body.Get("spec", "ports").Items() {
				if onPod, ok := resolve(pod, scalar(targetOf(p))); ok && protocolOf(p) == "UDP" {
					onPod.protocol = "UDP"
					return pod, onPod
				}
			}
		}
	}
	if len(c.g.List(graph.ClusterVersion, graph.AllNamespaces)) > 0 {
		return &graph.Object{Key: graph.Key{Namespace: "openshift-dns"}}, port{"dns", "5353", "UDP"}
	}
	return &graph.Object{Key: graph.Key{Namespace: "kube-system"}}, port{"dns", "", "UDP"}
}

// denier returns the policy to change if those that select a pod admit no traffic with a peer. What was not collected counts as admitted.
func (c *Checker) denier(way direction, pod, peer *graph.Object, to port) *graph.Object {
	admin, action := c.ruling(adminPolicyKind, way, pod, peer, to)
	if action == "Deny" {
		return admin
	}
	if action == "Allow" || !c.g.Listed(policyKind, pod.Namespace) {
		return nil
	}
	var closest *graph.Object
	bestScore := -1
	for _, policy := range c.g.List(policyKind, pod.Namespace) {
		spec := policy.Body.Field("spec")
		if selector := spec.Field("podSelector"); !governs(spec, way) || selector.Exists() && !graph.Selects(selector, pod) {
			continue
		}
		score := 0
		for rule := range spec.Field(way.rules).Items() {
			peerFits := anyOrNone(rule.Field(way.peers), func(p manifest.Value) bool { return c.admitsPeer(p, pod.Namespace, peer) })
			portFits := anyOrNone(rule.Field("ports"), func(p manifest.Value) bool { return admitsPort(p, to) })
			if peerFits && portFits {
				return nil
			}
			score = max(score, 2*count(peerFits)+count(portFits && rule.Field("ports").Len() > 0))
		}
		// Of policies that come no closer, the one that denies all is the plainest obstacle.
		if score = 2*score + count(spec.Field(way.rules).Len() == 0); score > bestScore {
			closest, bestScore = policy, score
		}
	}
	if baseline, action := c.ruling(baselinePolicyKind, way, pod, peer, to); closest == nil && action == "Deny" {
		return baseline
	}
	return closest
}

func governs(spec manifest.Value, way direction) bool {
	if types := spec.Field("policyTypes"); types.Len() > 0 {
		return anyOrNone(types, func(t manifest.Value) bool { return t.Str() == way.name })
	}
	return way == inbound || spec.Field("egress").Len() > 0
}

// anyOrNone reads a list as a policy does: an empty one admits everything.
func anyOrNone(list manifest.Value, admits func(manifest.Value) bool) bool {
	return list.Len() == 0 || slices.ContainsFunc(slices.Collect(list.Items()), admits)
}

func admitsPort(rule manifest.Value, to port) bool {
	first := rule.Field("port")
	number, _ := strconv.ParseInt(to.number, 10, 32)
	return protocolOf(rule) == to.protocol &&
		(!first.Exists() || to.number == "" || to.is(scalar(first)) || first.Int() <= number && number <= rule.Field("endPort").Int())
}

func (c *Checker) admitsPeer(rule manifest.Value, home string, peer *graph.Object) bool {
	if block := rule.Field("ipBlock"); block.Exists() {
		prefix, badPrefix := netip.ParsePrefix(block.Field("cidr").Str())
		ip, badIP := netip.ParseAddr(peer.Body.Get("status", "podIP").Str())
		return cmp.Or(badPrefix, badIP) != nil || prefix.Contains(ip) && !slices.ContainsFunc(slices.Collect(block.Field("except").Items()), func(exception manifest.Value) bool {
			excepted, err := netip.ParsePrefix(exception.Str())
			return err == nil && excepted.Contains(ip)
		})
	}
	if peer.Namespace == "" {
		return false // no selector matches what is not a pod
	}
	if pods := rule.Field("podSelector"); pods.Exists() && peer.Body.Exists() && !graph.Selects(pods, peer) {
		return false
	}
	namespaces := rule.Field("namespaceSelector")
	if !namespaces.Exists() {
		return peer.Namespace == home
	}
	namespace, presence := c.g.Lookup(graph.Key{GroupKind: graph.Namespace, Name: peer.Namespace})
	named := namespaces.Get("matchLabels", "kubernetes.io/metadata.name").Str()
	if named != "" {
		return named == peer.Namespace
	}
	return presence != graph.Present || graph.Selects(namespaces, namespace)
}
