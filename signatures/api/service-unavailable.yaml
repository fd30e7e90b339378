version: 1
id: api.service-unavailable
about: An aggregated API has no endpoints, or its endpoints do not answer.
layer: health
severity: error
priority: 10
each: APIService
where: self.is('Available', 'False') && !self.is('Available', 'False', 'ServiceNotFound') && self.condition('Available').lasted('5m')
with:
  down: self.condition('Available')
  api: self.name.extract('^[^.]+\\.(.+)') + '/' + self.name.split('.')[0]
  target: self.spec.service
  unreachable: down.message.matches('deadline exceeded|[Tt]imeout|no route to host')
  stuck: seen('Namespace').filter(n, n.condition('NamespaceDeletionDiscoveryFailure').message.contains(api))
group: ${target.namespace}/${target.name}
since: down
title: APIService ${self.name} is not available
summary: >-
  ${self}, served by ${target.namespace}/${target.name}, is not available (${down.reason}): ${down.message}. Discovery of ${api}
  fails${?, which keeps ${stuck.take(5).map(n, n.name).join(', ')} in Terminating}.
cause: No ready pod stands behind its Service, or the Service lacks the port.
evidence: down
variants:
- name: no-answer
  when: down.reason == 'FailedDiscoveryCheck'
  cause: >-
    The Service has endpoints, but the API server gets no good answer from them. A timeout points at the pod network or a NetworkPolicy; a
    401 or 403 at a backend that has not loaded a rotated CA.
remedy:
- text: Check the pods behind the Service, and what may block the way to them.
  command: oc get pods,endpoints,networkpolicy -n ${target.namespace} -o wide
- text: If the product is no longer wanted, delete the APIService.
  command: oc delete apiservice ${self.name}
  destructive: true
  if: "!target.namespace.startsWith('openshift-')"
messages: down
collect: self.pods()
blames:
- >-
  down.reason == 'FailedDiscoveryCheck' ? null : seen('Deployment', target.namespace).filter(d, !d.status.availableReplicas &&
  d.name.contains(target.name))
- >-
  unreachable && self.pods().or([]).all(p, p.is('Ready', 'True')) ? [operators('network'), seen('Node').filter(n, !n.is('Ready', 'True') &&
  (seen(self.pods()) ? self.pods().exists(p, p.spec.nodeName == n.name) : target.namespace.endsWith('apiserver')))] : null
affects: stuck
echoes:
- api
- self.name
- self.name.extract('^[^.]+\\.(.+)') + '.' + self.name.split('.')[0]
- "self.spec.group.endsWith('.openshift.io') ? 'the server is currently unable to handle the request' : null"
