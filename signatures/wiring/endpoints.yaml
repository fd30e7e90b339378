version: 1
id: wiring.endpoints
about: A Service without a selector has no hand-written Endpoints or EndpointSlice that fits its port.
severity: error
each: Service
where: "!self.spec.selector && self.spec.type != 'ExternalName' && self.spec.clusterIP != 'None' && !platformOwned"
with:
  written: get('Endpoints', self.namespace, self.name)
  slices: seen('EndpointSlice.discovery.k8s.io', self.namespace)
  own: slices.filter(s, s.metadata.labels['kubernetes.io/service-name'] == self.name)
  unlabelled: slices.filter(s, !s.metadata.labels['kubernetes.io/service-name'] && s.name.startsWith(self.name)).first()
  offered: "[written.or(null).subsets.map(s, s.ports), own.map(s, s.ports)].flat()"
  port: self.spec.ports.filter(p, !offered.exists(o, o.name.or('') == p.name.or('') && o.protocol.or('TCP') == p.protocol.or('TCP'))).first()
  failures: callsLost.filter(h, size(self.spec.ports) == 1 || h.text.contains(':' + string(port.port)))
when: port && (offered || unlabelled || written == null && failures && listed('EndpointSlice.discovery.k8s.io', self.namespace))
title: Service ${self.name} has no endpoint for port ${port.port}
summary: >-
  ${self} has no selector, and ${if offered}its port ${port.port} is ${if port.name}named ${port.name}${else}unnamed${end} (${port.protocol.or('TCP')}), while
  its hand-written endpoints have ${offered.map(o, o.name.or('an unnamed port') + ' (' + o.protocol.or('TCP') + ')').distinct()}${else if
  unlabelled}${unlabelled} lacks the label kubernetes.io/service-name${else}no Endpoints or EndpointSlice of its name${end}.
  ${?${source(failures.first()).workload().name} logs: ${abridge(failures.first().gist, 280)}}
cause: Endpoints are joined to a Service by its name, and to each port by port name and protocol. A port that finds none refuses every connection.
variants:
- {name: unused, when: "!failures", lead: wiring}
evidence: [self.spec.ports, written.subsets, failures.take(2)]
explains: [workload.*, class.connection-failed, server.*]
affects: failures.map(h, source(h))
remedy:
- text: Give the port the same name and protocol in the Service and in its endpoints.
  if: offered
  command: oc edit ${self}
- text: Provide an EndpointSlice with the label kubernetes.io/service-name=${self.name}, or give the Service a selector.
  if: "!offered"
