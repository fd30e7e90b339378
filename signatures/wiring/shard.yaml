version: 1
id: wiring.shard
about: A Route is not selected by the router shard that serves its domain, or by any.
severity: error
each: Route
where: "!platformOwned && self.spec.host"
with:
  shards: seen('IngressController.operator.openshift.io', 'openshift-ingress-operator')
  owners: shards.filter(s, s.status.domain.or(s.spec.domain) && self.spec.host.endsWith('.' + s.status.domain.or(s.spec.domain)))
  shard: owners.filter(s, owners.all(o, size(o.status.domain.or(o.spec.domain)) <= size(s.status.domain.or(s.spec.domain)))).first()
  space: get('Namespace', self.namespace)
  byRoute: shard.spec.routeSelector && !selects(shard.spec.routeSelector, self)
  selector: "byRoute ? shard.spec.routeSelector : shard.spec.namespaceSelector"
  judged: "byRoute ? self : space"
when: >-
  shard && !self.status.ingress.exists(i, i.routerName == shard.name) &&
  (byRoute || shard.spec.namespaceSelector && !selects(shard.spec.namespaceSelector, space)) && self.lasted('5m')
title: Route ${self.name} is not selected by router ${shard.name}
summary: >-
  The host ${self.spec.host} of ${self} is in the domain of ${shard}, whose ${if byRoute}routeSelector${else}namespaceSelector${end}
  (${[selector.matchLabels.map(k, k + '=' + selector.matchLabels[k]), selector.matchExpressions.map(e, e.key + ' ' + e.operator + ' ' +
  e.values.join(','))].flat().join(', ')}) does not match the labels of ${judged}. ${if self.status.ingress}Only
  ${self.status.ingress.map(i, i.routerName)} has taken it up${else}No router has admitted it${end}.
cause: The domain's DNS record leads to a router that does not know the Route, and answers 503.
variants:
# The host may have a DNS record of its own.
- {name: served-elsewhere, when: self.status.ingress, lead: wiring}
evidence: [self.spec.host, selector]
remedy:
- text: Give ${judged} the labels that the router selects, which exposes the Route there. Or move the host to the domain of another router.
  command: oc edit ${judged}
  destructive: true
