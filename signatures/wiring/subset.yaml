version: 1
id: wiring.subset
about: A VirtualService sends traffic to a subset that no DestinationRule defines, or whose labels no pod has.
severity: error
each: VirtualService.networking.istio.io
with:
  targets: >-
    self.spec.http.map(h, h.route.filter(r, r.weight > 0 || size(h.route) == 1)).flat().map(r, r.destination).filter(d, d.subset).map(d,
      cel.bind(parts, d.host.split('.'), cel.bind(space, parts[1].or(self.namespace), cel.bind(defined,
        seen('DestinationRule.networking.istio.io').filter(r, r.spec.host.split('.')[0] in [parts[0], '*'] && r.spec.host.split('.')[1].or(r.namespace) == space)
          .map(r, r.spec.subsets).flat(),
        {'name': d.subset, 'service': get('Service', space, parts[0]).or(null), 'defined': defined, 'subset': defined.filter(s, s.name == d.subset).first()}))))
  target: >-
    targets.filter(t, t.service && t.defined && seen(t.service.pods()) &&
      (!t.subset || t.subset.labels && !seen(t.service.pods()).exists(p, selects(t.subset.labels, p)))).first()
  failures: >-
    seen('Pod', self.namespace).logErrors().or([]).filter(h, h.text.matches('no healthy upstream|cluster_not_found|\\b503\\b') &&
      h.text.contains(target.service.name) && !(source(h) in seen(target.service.pods())))
when: target
title: VirtualService ${self.name} routes to an empty subset
summary: >-
  ${self} routes to subset ${target.name} of ${target.service}, but ${if target.subset}none of its pods has that subset's labels,
  ${target.subset.labels.map(k, k + '=' + target.subset.labels[k])}${else}its DestinationRule defines only ${target.defined.map(s, s.name)}${end}.
  ${?${source(failures.first()).workload().name} logs: ${abridge(failures.first().gist, 280)}}
cause: The caller's proxy has no endpoint for such a subset, and answers 503 itself.
variants:
- {name: unused, when: "!failures", lead: wiring}
evidence: [target.name, failures.take(2)]
explains: [workload.*, server.*]
affects: failures.map(h, source(h))
remedy:
- text: Make the route's subset, the DestinationRule and the pods' labels agree.
  command: oc edit ${self}
