version: 1
id: wiring.router-shut-out
about: The network policies of a Route's pods do not admit the routers.
severity: error
each: Route
where: "!platformOwned && seen('NetworkPolicy', self.namespace) && self.status.ingress.exists(i, i.conditions.exists(c, c.type == 'Admitted' && c.status == 'True'))"
with:
  pods: seen(get('Service', self.namespace, self.spec.to.name).pods()).filter(p, p.is('Ready', 'True') && !p.spec.hostNetwork)
  policies: >-
    seen('NetworkPolicy', self.namespace).filter(n, (!n.spec.policyTypes || 'Ingress' in n.spec.policyTypes) &&
      pods.exists(p, !n.spec.podSelector || selects(n.spec.podSelector, p)))
  peers: policies.map(n, n.spec.ingress.map(r, r.from)).flat()
  # A router on the host network calls from its node's address, which only the policy-group labels stand for.
  onHosts: seen('Pod', 'openshift-ingress') && seen('Pod', 'openshift-ingress').all(p, p.spec.hostNetwork)
  homes: "onHosts ? ['openshift-host-network', 'default'] : ['openshift-ingress', 'openshift-host-network', 'default']"
  hints: >-
    onHosts ? 'policy-group|host-network|=default$' :
    get('Namespace', 'openshift-ingress').or(null).metadata.labels ? 'policy-group|host-network|metadata.name=(openshift-ingress|default)$' :
    'ingress|host-network|router|=default$'
  # Where the routers' namespaces were not collected, any selector that speaks of them passes.
  admitted: >-
    policies.exists(n, n.spec.ingress.exists(r, !r.from)) || peers.exists(f, f.ipBlock || f.namespaceSelector != null && (!f.namespaceSelector.matchLabels ||
      f.namespaceSelector.matchLabels.exists(k, (k + '=' + f.namespaceSelector.matchLabels[k]).matches(hints)) ||
      homes.exists(n, selects(f.namespaceSelector, get('Namespace', n)).or(false))))
when: >-
  policies && !admitted && pods.all(p, policies.exists(n, !n.spec.podSelector || selects(n.spec.podSelector, p))) &&
  !seen('AdminNetworkPolicy.policy.networking.k8s.io')
subject: policies.first()
title: Network policies in ${self.namespace} shut out the routers
summary: ${self} is admitted, but ${policies.take(3)} isolates its pods, and no ingress rule admits the ${if onHosts}routers, which are on the host network and so count as no namespace's pods${else}namespace of the routers${end}.
cause: A pod that a policy selects accepts only what some rule allows, so the router's connections time out and it answers 503.
variants:
# The policy that admits them may not have been collected.
- {name: unlisted, when: "!listed('NetworkPolicy', self.namespace)", lead: wiring}
evidence: [policies.first(), self.spec.to.name]
affects: self
remedy:
- text: If the Route should be reachable, add a policy for these pods that admits namespaces with the label policy-group.network.openshift.io/ingress="".
  destructive: true
