version: 1
id: wiring.gateway-route
about: A Gateway API route is refused by its parent, or names a parent or backend that it cannot use.
severity: error
each: [HTTPRoute.gateway.networking.k8s.io, GRPCRoute.gateway.networking.k8s.io]
with:
  refusal: >-
    self.status.parents.map(p, p.conditions).flat().filter(c, c.type in ['Accepted', 'ResolvedRefs'] && c.status == 'False' && c.reason != 'Pending').first()
  parent: self.spec.parentRefs.first()
  gateway: get('Gateway.gateway.networking.k8s.io', parent.namespace.or(self.namespace), parent.name)
  elsewhere: having('Gateway.gateway.networking.k8s.io', 'metadata.name', parent.name).filter(g, g.namespace != parent.namespace.or(self.namespace)).first()
  orphan: "!self.status.parents && parent.kind.or('Gateway') == 'Gateway' && (elsewhere && !gateway.or(null) || (gateway == null).or(false))"
  served: self.status.parents.exists(p, p.conditions.all(c, !(c.type in ['Accepted', 'ResolvedRefs']) || c.status == 'True'))
  backends: self.spec.rules.map(r, r.backendRefs).flat().map(b, b.namespace.or(self.namespace) + '/' + b.name).distinct()
when: "refusal ? refusal.lastTransitionTime.lasted('5m') : parent && orphan && self.lasted('5m')"
title: ${self.kind} ${self.name} is not served as written
summary: >-
  ${if refusal}${self}, from Gateway ${parent.name} to ${backends.take(3).join(', ').or('no backend')}, has ${refusal.type}=False (${refusal.reason})${?:
  ${abridge(refusal.message, 280)}}${else}The parentRefs of ${self} name Gateway ${parent.name} in namespace ${parent.namespace.or(self.namespace)}, where
  there is none${?; there is ${elsewhere}}${end}.
cause: >-
  ${{'RefNotPermitted': 'A backend in another namespace needs a ReferenceGrant there, from this kind and namespace.',
  'NotAllowedByListeners': 'A listener takes routes only from its own namespace, unless its allowedRoutes say otherwise.',
  'NoMatchingListenerHostname': 'None of the hostnames of the route fits that of a listener.',
  'NoMatchingParent': 'The sectionName or port in parentRefs fits no listener.'}[refusal.reason.or('')].or('A reference without a namespace means that of the route.')}
variants:
- {name: partly, when: served, severity: warning}
- {name: unclaimed, when: "!refusal && !elsewhere", lead: wiring}
evidence: [refusal, parent]
remedy:
- text: Hold the route's parentRefs, hostnames and backendRefs against the Gateway's listeners and the Services, and correct the side that is wrong.
  command: oc describe ${self}
