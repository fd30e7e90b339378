version: 1
id: server.no-backend
about: Ready pods keep failing to reach a Service whose workload has no ready pod.
layer: health
severity: error
priority: -4
each: Service
where: self.spec.selector && self.failingClients()
with:
  failures: self.failingClients().filter(h, source(h).is('Ready', 'True'))
  clients: failures.map(h, source(h)).distinct()
  backends: self.dependencies('Pod').filter(p, p.status.phase != 'Succeeded')
when: failures && backends && !backends.exists(p, p.is('Ready', 'True')) && !self.spec.publishNotReadyAddresses && backends.exists(p, time(p.condition('Ready')).or(p).lasted('5m'))
title: Service ${self.name} has no ready pod for ${clients.first().workload().name}
summary: >-
  ${clients.first()}${? (and ${more(clients, 'pod')})} is Ready, but keeps logging: ${abridge(failures.first().gist, 300)} | No pod behind ${self} is ready:
  ${backends.take(3)}.
evidence: [failures.first(), backends.first().condition('Ready')]
blames: backends
remedy:
- text: Find out why its pods are not ready.
  command: oc describe ${backends.first()}
