version: 1
id: workload.unschedulable
about: The scheduler finds no node for a pod.
layer: health
severity: error
priority: 4
each: Pod
where: self.status.phase == 'Pending' && !self.spec.nodeName && !self.metadata.deletionTimestamp && !self.spec.schedulingGates
with:
  refusal: self.condition('PodScheduled')
  attempt: self.warnings().filter(e, e.reason == 'FailedScheduling').first()
  message: refusal.message.or(attempt.message)
  reasons: message.split(' preemption:')[0]
  cordoned: reasons.contains('were unschedulable')
  waited: age(time(self).or(refusal))
  requests: flat(self.spec.containers.map(c, c.resources.requests.map(r, r + ' ' + string(c.resources.requests[r]))))
  placed: self.placement()
  # Waiting heals these: a drain or reboot ends, a node joins, a predecessor or a finished job makes room, a claim is bound.
  draining: >-
    placed ? placed.out.exists(n, n.metadata.annotations['machineconfiguration.openshift.io/state'] in ['Working', 'Rebooting'] ||
      n.dependents('Machine').exists(m, m.metadata.deletionTimestamp)) : cordoned
  growing: >-
    awaitedMachines(self.spec.nodeSelector) || self.events().exists(e, e.reason in ['TriggeredScaleUp', 'Nominated']) || seen('Node').exists(n,
    time(n) && age(n) < '10m')
  crowded: "!placed.obstacle && reasons.matches('Insufficient|Too many pods|affinity rules|topology spread|free ports')"
  queued: >-
    crowded && (self.status.nominatedNodeName || self.owner().kind == 'Job' || seen(self.workload().pods()).exists(p, p.spec.nodeName &&
    (p.metadata.deletionTimestamp || p.owner() != self.owner())))
  claiming: reasons.matches('unbound immediate|persistentvolumeclaim "|VolumeBinding|available persistent volumes')
  # Only someone else's act brings a claim that does not exist, so it gets just the time that applying a set of manifests takes.
  unclaimed: reasons.matches('persistentvolumeclaim "[^"]+" not found')
  # The scheduler takes milliseconds. If it has placed a later pod, this one was only caught in passing.
  overtaken: >-
    self.events().exists(e, e.reason == 'Scheduled') || seen('Pod', self.namespace).exists(p, time(p) >= time(self) && p.spec.nodeName &&
    p.spec.schedulerName == self.spec.schedulerName)
  grace: "!message ? (overtaken ? '15m' : '30s') : unclaimed ? '1m' : draining ? '15m' : growing || queued || claiming ? '5m' : null"
when: "!grace || time(self).or(refusal).lasted(grace)"
group: "${message ? self.namespace + template(reasons) : self.spec.schedulerName.or('default-scheduler')}"
since: time(refusal).or(self)
title: ${self.workload().name} cannot be scheduled
summary: >-
  ${self}${? (and ${more(members, 'pod')})} has been Pending and unschedulable for ${waited}: ${clip(reasons, 400)}
  ${if reasons.contains('Insufficient') && requests}Its containers request ${requests.take(4).join(', ')}.${end}
  ${if reasons.contains('selector') && self.spec.nodeSelector}Its nodeSelector is
  ${self.spec.nodeSelector.map(k, k + '=' + self.spec.nodeSelector[k]).join(', ')}.${end}
variants:
- name: unseen
  when: "!message"
  title: No scheduler has looked at ${self.workload().name}
  summary: ${self} has been Pending for ${waited} without a verdict from its scheduler, ${self.spec.schedulerName.or('default-scheduler')}.
  cause: That scheduler is not running, has no leader, or does not exist.
  remedy:
  - text: Check the scheduler's pods, and the pod's schedulerName.
    command: oc get pods -n openshift-kube-scheduler
evidence: [refusal, attempt, self.status.phase]
messages: message
blames:
- self.dependencies('PersistentVolumeClaim').filter(c, c.status.phase != 'Bound')
- placed.out
- "message ? null : ref('Namespace', 'openshift-kube-scheduler')"
remedy:
- text: Each clause of the message rules out some nodes. Free or add a node that fits, or relax the pod's requests, selector, affinity or tolerations.
  command: oc describe ${self}
