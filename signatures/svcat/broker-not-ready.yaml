version: 1
id: svcat.broker-not-ready
about: The Service Catalog cannot fetch or store a broker's catalog.
layer: health
severity: error
each: [ClusterServiceBroker, ServiceBroker, Broker.servicecatalog.k8s.io]
where: self.is('Ready', 'False') || self.is('Failed', 'True')
with:
  ready: self.condition('Ready')
  # Some releases keep the reason out of the condition.
  event: self.warnings().filter(e, e.reason == ready.reason).first()
  logged:
    logs: {container: "*controller-manager"}
    match: 'Broker "(?P<broker>[\w./-]+)"(?: v\d+)?: (?P<message>Error (?:getting broker|reconciling|converting catalog).+)'
    where: it.broker.split('/').last() == self.name
  said: "ready.message.matches(': .') ? ready : event.or(seen(logged).first()).or(ready)"
when: self.is('Failed', 'True') || !time(ready) || ready.lasted('1m')
since: ready
title: The catalog of broker ${self.name} cannot be ${if ready.reason == 'ErrorSyncingCatalog'}stored${else}fetched${end}
summary: >-
  ${self} at ${self.spec.url} is not ready (${ready.reason}): ${abridge(said.message, 520)} ${if self.is('Failed', 'True')}The controller has stopped
  retrying (${self.condition('Failed').reason}).${end}
cause: Until its catalog is synced, the broker's classes and plans are missing or out of date.
evidence: [said, self.spec.url]
messages: [said, ready]
remedy:
- text: Correct the broker, or the url, caBundle or authInfo that reach it.
  command: oc edit ${self}
- text: Have the catalog fetched again.
  command: svcat sync broker ${self.name}
references:
- https://github.com/kubernetes-retired/service-catalog/blob/b37daf589e7797e209028c087d072817934d5d7c/pkg/controller/controller_clusterservicebroker.go
