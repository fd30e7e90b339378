version: 1
id: metallb.address-refused
about: MetalLB gives a Service no address, because no pool fits it or the address it asks for cannot be had.
severity: error
each: Service
where: self.spec.type == 'LoadBalancer' && !self.status.loadBalancer.ingress && !self.spec.externalIPs && !self.metadata.deletionTimestamp
with:
  refusal: self.warnings().filter(e, e.reason == 'AllocationFailed' || e.message.startsWith('invalid requested loadbalancer IPs')).first()
  words: refusal.message.or('')
  strays: seen('IPAddressPool.metallb.io').filter(p, p.namespace != metallbHome)
  manual: metallbPools && metallbPools.all(p, p.spec.autoAssign == false)
  named: self.spec.loadBalancerIP || self.metadata.annotations.exists(k, k.matches('^metallb.*/(address-pool|loadBalancerIPs)$'))
  pools: >-
    metallbPools.take(4).map(p, p.name + ' (' + p.spec.addresses.join(', ') + (p.spec.autoAssign == false ? '; autoAssign false' : '') +
    (p.spec.avoidBuggyIPs ? '; avoidBuggyIPs' : '') + (p.spec.serviceAllocation ? '; limited by serviceAllocation' : '') + ')')
when: refusal && (metallbSpeakers || metallbPools) || metallbSpeakers && !self.spec.loadBalancerClass && (manual && !named || strays && !metallbPools) && self.lasted('5m')
title: No MetalLB pool has a free address for Service ${self.name}
summary: "${self} has no external address${?: ${words}}.${? The pools are ${pools}.}"
cause: Every pool that it may use is exhausted, is reserved for other namespaces or Services, or has no address of its IP family.
evidence: [refusal, "metallbPools.map(p, p.spec.addresses)"]
explains: network.load-balancer-pending
blames: seen('ConfigurationState.metallb.io')
remedy:
- text: Add a free range to a pool that this Service may use, or make one. Removing a range takes the addresses from the Services that hold them.
  command: oc edit ipaddresspools -n ${metallbHome}
- do: verifyAnnounced
variants:
- name: other-namespace
  when: strays && !metallbPools
  title: MetalLB ignores ${strays.first()}, which is in the wrong namespace
  cause: MetalLB reads pools and advertisements only in its own namespace, ${metallbHome}.
  remedy: [{text: 'Create the pool and its advertisement in ${metallbHome}.'}, {do: verifyAnnounced}]
- name: shared
  when: words.matches('sharing|already in use|also in use')
  title: Service ${self.name} asks for an address that another Service holds and cannot share
  cause: Sharing takes the same allow-shared-ip annotation on both, different ports, and either the Cluster traffic policy or the same selector.
  remedy: [{text: 'Ask for another address, or make both Services fit for sharing.', command: 'oc edit ${self}'}, {do: verifyAnnounced}]
- name: bad-request
  when: words.matches('unknown pool|not allowed in config|not compatible|invalid |does not match|both ')
  title: Service ${self.name} asks for a pool or address that MetalLB cannot give it
  cause: The pool does not exist or is not open to this Service (serviceAllocation), or the address is malformed or outside every pool.
  remedy: [{text: 'Correct spec.loadBalancerIP or the address-pool and loadBalancerIPs annotations, or else the pool.', command: 'oc edit ${self}'}, {do: verifyAnnounced}]
- name: manual
  when: manual && !named
  title: Service ${self.name} names no pool, and every pool has autoAssign false
  cause: Such a pool serves only Services that ask for it.
  remedy: [{text: Name the pool., command: 'oc annotate ${self} metallb.universe.tf/address-pool=${metallbPools.first().name}'}, {do: verifyAnnounced}]
- name: no-pool
  when: "!metallbPools && !words.contains('in pool')"
  cause: No IPAddressPool was found in ${metallbHome}. Without one MetalLB assigns nothing; the older AddressPool and ConfigMap are no longer read.
  remedy: [{text: 'Create an IPAddressPool and an advertisement in ${metallbHome}, or extend the pool if there is one.'}, {do: verifyAnnounced}]
