version: 1
id: wiring.external-name
about: An ExternalName Service points at an address, a URL, a short name, or a Service that does not exist.
severity: error
each: Service
where: self.spec.type == 'ExternalName' && !platformOwned
with:
  target: self.spec.externalName
  parts: target.split('.')
  flaw: >-
    target.matches(r'^[\d.]+$') ? 'is an IP address, which DNS takes for a name' : target.matches('[:/]') ? 'is more than a host name' :
    target.matches(r'^[^.]+\.[^.]+\.svc\.cluster\.local\.?$') ? (get('Service', parts[1], parts[0]) == null ? 'is a Service that does not exist' : '') :
    target.endsWith('.svc') || size(parts) == 1 || size(parts) == 2 && get('Service', parts[1], parts[0]).or(null) ? 'is not a full name' : ''
  failures: callsLost.filter(h, h.text.matches('(?i)no such host|unknown ?host|ENOTFOUND|resolve|not known'))
when: flaw
title: Service ${self.name} is an alias of a name that does not resolve
summary: "The externalName of ${self}, ${target}, ${flaw}. ${?${source(failures.first()).workload().name} logs: ${abridge(failures.first().gist, 280)}}"
cause: The cluster's DNS answers with a CNAME to exactly that text, and no search domain is added to it.
variants:
- {name: unused, when: "!failures", lead: wiring}
evidence: [self.spec.externalName, failures.take(2)]
explains: [workload.*, class.dns-failure, server.*]
affects: failures.map(h, source(h))
remedy:
- text: Set externalName to a full host name that exists. For an IP address, use a Service without a selector and an EndpointSlice.
  command: oc edit ${self}
