version: 1
id: workload.replicas-missing
about: A DaemonSet or StatefulSet has long had fewer ready pods than it wants.
layer: health
severity: error
each: [DaemonSet, StatefulSet]
where: >-
  self.status && !self.metadata.deletionTimestamp &&
  (self.kind == 'DaemonSet' ? self.status.numberReady < self.status.desiredNumberScheduled : self.status.readyReplicas < self.spec.replicas.or(1))
with:
  wanted: self.status.desiredNumberScheduled.or(self.spec.replicas).or(1)
  ready: self.status.numberReady.or(self.status.readyReplicas).or(0)
  pods: self.pods()
  # These kinds have no conditions, so only their pods can date the trouble.
  waiting: pods.filter(p, !p.is('Ready', 'True') && age(time(p.condition('Ready')).or(p)) > '20m')
when: waiting || !pods.or([]) && ready == 0 && self.lasted('20m') && wanted > 1
since: waiting.first().condition('Ready')
title: ${self.kind} ${self.name} has ${ready} of ${wanted} pods ready
summary: "${self} has ${ready} of ${wanted} pods ready. ${?Not ready: ${waiting.take(3).map(p, p.name).join(', ')}.}"
variants:
- name: undated
  when: "!waiting.or([])"
  severity: warning
evidence: [self.status.numberReady, self.status.readyReplicas, waiting.first().condition('Ready'), self]
blames: waiting
collect: [pods]
remedy:
- text: See which pods are missing or not ready, and why.
  command: oc describe ${self}
