version: 1
id: wiring.governing-service
about: The members of a StatefulSet look each other up under a Service that is not its serviceName, is missing, or hides unready pods.
severity: error
investigates: true
each: Pod
where: self.owner().kind == 'StatefulSet'
with:
  set: self.workload()
  lookup:
    text: self.troubles().map(t, t.messages).flat()
    match: '(?:UnknownHostException:?|lookup|ENOTFOUND|[Rr]esolve[^"]{0,16}?) "?(?P<member>[a-z0-9-]+)-\d+\.(?P<service>[a-z0-9-]+)'
    where: it.member == set.name
  given: set.spec.serviceName.or(self.spec.subdomain)
  service: get('Service', self.namespace, lookup.service)
  misnamed: given && given != lookup.service
when: >-
  lookup && (misnamed || service == null || service.spec.clusterIP != 'None' ||
    !service.spec.publishNotReadyAddresses && seen(set.pods()).all(p, !p.is('Ready', 'True')))
subject: set
title: The members of ${set.name} cannot find each other by name
summary: >-
  The pods of ${set} look each other up under Service ${lookup.service}, but ${if misnamed}its serviceName is ${given}${else if service == null}that Service
  does not exist${else if service.spec.clusterIP != 'None'}that Service is not headless${else}without publishNotReadyAddresses it lists only ready pods, and
  none is${end}: ${abridge(lookup.gist, 280)}
cause: A pod has a name in DNS only under the headless Service that serviceName gives, and only while that Service publishes it.
evidence: [set.spec.serviceName, service.spec.clusterIP]
explains: [workload.*, class.dns-failure]
affects: [self, set.pods()]
remedy:
- text: serviceName cannot be edited. Create a headless Service named ${given} and use that name in the members' addresses, or recreate the StatefulSet.
  if: misnamed
- text: "Make ${lookup.service} a Service with clusterIP: None and publishNotReadyAddresses: true that selects these pods."
  if: "!misnamed"
- text: Check that every member is listed.
  command: oc get endpoints ${given.or(lookup.service)} -n ${self.namespace}
