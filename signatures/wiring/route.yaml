version: 1
id: wiring.route
about: A Route or Ingress names a Service, port or class that does not exist, or its TLS termination does not fit the backend.
severity: error
priority: 10
each: [Route, Ingress.networking.k8s.io]
where: self.miswired()
with:
  fault: self.miswired().first()
  admitted: >-
    self.kind == 'Route' ? dyn(self.status).ingress.exists(i, i.conditions.exists(c, c.type == 'Admitted' && c.status == 'True')) :
    dyn(self.status).loadBalancer.ingress
  what: >-
    {'backend': 'leads to a Service that does not exist', 'backend-port': 'names a port that its Service lacks', 'backend-tls': 'has a TLS termination
    that its backend does not speak', 'class': 'names an IngressClass that does not exist'}[fault.kind]
  detail: >-
    fault.kind == 'backend' ? 'There is no Service ' + fault.has + (fault.near ? '; the nearest is ' + fault.wants : '') :
    fault.kind == 'class' ? 'There is no IngressClass ' + fault.has + (fault.wants ? '; the classes are ' + fault.wants : '') :
    fault.kind == 'backend-tls' ? 'Its termination is ' + fault.has + ', but the pods pass their probe on port ' + fault.setting + ' over ' + fault.wants :
    self.kind == 'Route' ? 'Its targetPort is ' + fault.has + ', but the endpoints of Service ' + fault.near.name + ' are on port ' + fault.wants :
    'It names port ' + fault.has + ', but Service ' + fault.near.name + ' offers only ' + fault.wants
  port: "fault.kind == 'backend-port' && !fault.wants.contains(',') ? fault.wants.split(' ')[0] : null"
title: ${self.kind} ${self.name} ${what}
summary: ${self} ${what}. ${detail}.
cause: >-
  ${if fault.kind == 'backend-tls'}With edge termination or none the router sends plain HTTP to the pods; with reencrypt or passthrough it sends
  TLS.${else if fault.kind == 'backend-port' && self.kind == 'Route'}A Route's targetPort is the name of the Service's port or the number on the pod,
  not the Service's own number. The router has no backend and answers 503.${else}The router has no backend for it and answers 503.${end}
variants:
# No controller takes it up, while others are served.
- name: no-controller
  when: fault.kind == 'class' && age(self) > '10m' && seen('Ingress.networking.k8s.io').exists(i, i.status.loadBalancer.ingress)
  severity: warning
  cause: An ingress controller serves only the Ingresses of its own class, so this one gets no address and its host answers 404.
- name: unused
  when: "!admitted || !fault.certain && fault.kind != 'backend'"
  lead: wiring
- name: left-behind
  when: "!fault.certain"
  severity: warning
evidence: [fault.field, self]
remedy:
- text: >-
    ${if fault.kind == 'backend-tls'}Set the termination to ${if fault.wants == 'HTTP'}edge${else}reencrypt or passthrough${end}.${else if
    fault.wants}Name ${fault.wants} in place of ${fault.has}.${else}Create ${fault.has}, or name one that exists.${end}
  command: >-
    ${if self.kind == 'Route' && port}oc patch ${self} --type merge -p '{"spec":{"port":{"targetPort":${port}}}}'${else if self.kind == 'Route' &&
    fault.kind == 'backend' && fault.wants}oc patch ${self} --type merge -p '{"spec":{"to":{"name":"${fault.wants}"}}}'${else}oc edit ${self}${end}
