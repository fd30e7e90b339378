version: 1
id: workload.deployment-unavailable
about: A Deployment or DeploymentConfig cannot create its pods, missed its progress deadline, or has long been unavailable.
layer: health
severity: error
each: [Deployment, DeploymentConfig]
where: "!self.metadata.deletionTimestamp && self.spec.replicas != 0"
with:
  sets: self.dependencies('ReplicaSet') + self.dependencies('ReplicationController')
  refused: >-
    ([self] + sets.filter(s, s.spec.replicas != 0)).filter(o, o.is('ReplicaFailure', 'True')).map(o, o.condition('ReplicaFailure')).filter(c, c.lasted('1m')).first()
  # The events of a ReplicaSet outlive it, and are often collected without it.
  refusals: >-
    (sets ? sets : [ref('ReplicaSet', self.namespace, self.condition('Progressing').message.extract('(?i)replica ?set "([^"]+)"'))]).warnings().filter(e,
      e.reason == 'FailedCreate' && age(e) < '20m' && self.status.updatedReplicas.or(self.status.replicas) < self.spec.replicas.or(1))
  late: >-
    self.is('Progressing', 'False', ['ProgressDeadlineExceeded', 'ReplicaSetCreateError', 'ReplicationControllerCreateError']) ? self.condition('Progressing') : null
  down: "self.is('Available', 'False') && self.condition('Available').lasted('10m') ? self.condition('Available') : null"
  refusal: refused.or(refusals.first())
  failing: refused.or(late).or(down).or(refusals.filter(e, e.firstTimestamp.lasted('5m')).first())
  pods: seen(self.pods())
  # Pods that are simply new show a rollout or drain that is getting on.
  replacing: "!refusal && !late && self.status.availableReplicas > 0 && pods && pods.all(p, p.is('Ready', 'True') || time(p) && age(p) < '5m')"
when: failing && !replacing
group: "${refusal ? self.namespace + template(refusal.message.split('forbidden:').last()) : ''}"
since: down.or(failing)
title: ${self.kind} ${self.name} has ${self.status.availableReplicas.or(0)} of ${self.spec.replicas.or(1)} replicas available
summary: >-
  ${self} ${if refusal}cannot create pods${else if late}exceeded its progress deadline${else}is unavailable${end}:
  ${abridge(refusal.or(failing).message, 450)}
variants:
- name: serving
  when: "!refusal && !down && self.status.availableReplicas >= self.spec.replicas.or(1) && pods.all(p, p.is('Ready', 'True') || p.status.phase in ['Failed', 'Succeeded'])"
  severity: warning
  title: The rollout of ${self.kind} ${self.name} has stalled
evidence: [refusal, late, down]
messages: [refused.message, refusals, "late.reason == 'ProgressDeadlineExceeded' ? null : late.message"]
blames: servicesIn(refusal, '')
collect: ["refusal ? null : self.pods()"]
remedy:
- text: See which pods are missing or not ready, and why.
  command: oc describe ${self}
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-monitoring-operator/KubeDeploymentReplicasMismatch.md
