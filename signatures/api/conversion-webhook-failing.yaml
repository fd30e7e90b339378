version: 1
id: api.conversion-webhook-failing
about: A CRD's conversion webhook cannot be called, so its objects cannot be listed, collected or deleted.
severity: error
priority: 10
each: CustomResourceDefinition
where: self.spec.conversion.strategy == 'Webhook'
with:
  logged:
    logs: {namespace: openshift-kube-apiserver|openshift-kube-controller-manager, container: kube-apiserver|kube-controller-manager}
    match: 'conversion webhook for (?P<type>\S+, Kind=\w+) failed'
    where: countWithin(it, '15m') >= 3 || it.count >= 3 && age(it) < '5m' && age(it.first) > '15m' && countWithin(it, '1h') >= 2
  call:
    text: seen(complaintsAbout('conversion webhook for '), logged)
    match: 'conversion webhook for (?P<api>[^/\s]+)/\w+, Kind=(?P<type>\w+) failed: (?:Post "?[^\s"]+"?: )?(?P<problem>[^\n]*)'
    where: it.api == self.spec.group && it.type == self.spec.names.kind
  target: self.spec.conversion.webhook.clientConfig.service.or(self.spec.conversion.webhookClientConfig.service)
  backendPods: seen(get('Service', target.namespace, target.name).pods())
  ready: backendPods.exists(p, p.is('Ready', 'True'))
  # The quota controller stalls with it, and goes on counting pods that are gone.
  staleQuotas: >-
    seen('ResourceQuota').filter(q, listed('Pod', q.namespace) && quantity(q.status.used.pods.or(q.status.used['count/pods'])) > size(list('Pod',
    q.namespace)))
  quotaStall:
    logs: {namespace: openshift-kube-controller-manager, container: kube-controller-manager}
    match: 'timed out waiting for quota monitor sync'
    where: age(it) < '15m'
when: call
recovered: ready && call.problem.matches('no endpoints available|" not found')
group: ${target.namespace}/${target.name}
title: The conversion webhook of ${self.spec.names.kind} fails
summary: >-
  The API server cannot convert ${self.name} between versions, because the conversion webhook at Service ${target.namespace}/${target.name} fails:
  ${call.problem}. ${?Quotas in ${staleQuotas.map(q, q.namespace).distinct().take(5).join(', ')} still count pods that are gone.}
cause: >-
  ${if call.problem.contains('not found')}The operator was removed and its CRD left behind.${else if call.problem.contains('x509')}The caBundle in the
  CRD does not match the certificate that is served.${else}The backend is down or unreachable.${end} While these objects cannot be listed, garbage
  collection, quotas and namespace deletion stall.
evidence:
- call
- target.name
remedy:
- text: Bring the backend back, or install its operator again.
  command: oc get pods,service,endpoints -n ${target.namespace}
- text: If the operator is gone for good, stop converting. Objects stored in another version may then be misread.
  command: oc patch crd ${self.name} --type merge -p '{"spec":{"conversion":{"strategy":"None","webhook":null}}}'
  destructive: true
blames: "ready ? null : backendPods"
affects: >-
  complaintsAbout('exceeded quota').filter(c, c.involvedObject).map(e, e.involved()).filter(o, staleQuotas.exists(q, q.namespace == o.namespace)) +
  flat(staleQuotas.map(q, seen('Deployment', q.namespace))).filter(d, d.condition('ReplicaFailure').message.contains('exceeded quota'))
echoes:
- "'status unknown for quota'"
- "seen(quotaStall) && !collected(list('ResourceQuota')) ? 'exceeded quota' : null"
- "'conversion webhook for ' + self.spec.group"
- "'GarbageCollectorDegraded'"
