version: 1
id: olm.subscription-config-breaks-pod
about: An override in a Subscription's spec.config keeps the operator's pod from running.
severity: error
priority: 10
each: Subscription
where: self.spec.config
with:
  config: self.spec.config
  csvs: self.dependencies('ClusterServiceVersion')
  down: csvs.map(c, seen(c.pods())).flat().filter(p, !p.is('Ready', 'True') && !p.metadata.deletionTimestamp && age(p) > '5m')
  pod: down.first()
  unscheduled: "pod.is('PodScheduled', 'False') ? pod.condition('PodScheduled').message : null"
  starved: pod.containers().filter(c, c.lastState.terminated.reason == 'OOMKilled').first()
  sources: >-
    flat([config.env.map(e, [e.valueFrom.secretKeyRef.name, e.valueFrom.configMapKeyRef.name]), config.envFrom.map(e, [e.secretRef.name,
    e.configMapRef.name]), config.volumes.map(v, [v.secret.secretName, v.configMap.name])])
  absent:
    text: flat([pod.containers().map(c, c.state.waiting.message), pod.warnings().filter(e, age(e) < '30m')])
    match: '(?:secret|configmap) "(?P<name>[^"]+)" not found'
    where: it.name in sources
  field: >-
    absent ? (config.volumes.exists(v, absent.name in [v.secret.secretName, v.configMap.name]) ? 'volumes' : config.envFrom ? 'envFrom' : 'env')
    : starved && config.resources.limits.memory ? 'resources' : unscheduled.contains("didn't match") &&
    !unscheduled.matches('Insufficient|unschedulable|not-ready|unreachable') ? (config.nodeSelector ? 'nodeSelector' : config.affinity ?
    'affinity' : '') : unscheduled.contains('Insufficient') && config.resources.requests ? 'resources' : ''
when: pod && field
title: spec.config.${field} of Subscription ${self.name} breaks its operator
summary: >-
  ${self} sets spec.config.${field} to ${config[field]}. ${pod} of ${csvs.first().name} ${if absent}cannot start: ${absent.match}${else if starved}is
  OOMKilled at its memory limit of ${config.resources.limits.memory}${else}is Pending and cannot be scheduled: ${unscheduled}${end}.
cause: OLM copies spec.config into the operator's Deployment, and undoes any edit made there.
evidence: ["config[field]", absent, unscheduled, starved.lastState.terminated.reason]
remedy:
- text: Correct or remove the override, or provide what it asks for.
  command: oc edit ${self}
- text: If the CSV has already failed on its deadline, delete the Deployment so that OLM creates it again.
  command: oc delete ${pod.workload()}
  destructive: true
affects: [down, csvs, "down.map(p, p.workload())"]
explains: [workload.*]
