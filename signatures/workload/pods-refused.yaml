version: 1
id: workload.pods-refused
about: A DaemonSet, StatefulSet, Job or ReplicaSet without a Deployment cannot create its pods.
layer: health
severity: error
priority: 3
each: [DaemonSet, StatefulSet, Job, ReplicaSet, ReplicationController]
where: "!self.metadata.deletionTimestamp && !self.spec.suspend"
with:
  short: >-
    self.kind == 'DaemonSet' ? self.status.currentNumberScheduled < self.status.desiredNumberScheduled || !self.status.currentNumberScheduled :
    self.kind == 'Job' ? !self.status.active && !self.status.succeeded && !self.is('Failed', 'True') :
    self.status.replicas < self.spec.replicas.or(1)
  # Retries back off to one in about 17 minutes.
  refusals: self.warnings().filter(e, e.reason == 'FailedCreate' && age(e) < '45m' && !e.message.contains('because it is being terminated'))
  refusal: "self.is('ReplicaFailure', 'True') ? self.condition('ReplicaFailure') : refusals.first()"
when: >-
  short && refusal && time(refusal.firstTimestamp).or(refusal).lasted('1m') &&
  !(self.owner().kind in ['Deployment', 'DeploymentConfig'] && self.owner().spec)
group: ${self.namespace} ${template(refusal.message.split('forbidden:').last())}
title: ${self.kind} ${self.name} cannot create its pods
summary: "${self} cannot create pods: ${abridge(refusal.message, 450)}"
evidence: refusal
messages: [refusal, refusals]
blames: servicesIn(refusal, '')
remedy:
- text: Remove the obstacle that the API server names. The controller then tries again by itself.
  command: oc describe ${self}
