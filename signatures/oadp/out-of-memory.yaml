version: 1
id: oadp.out-of-memory
about: Velero or its node agent was killed at its memory limit during a backup or restore.
severity: error
each: [Backup.velero.io, Restore.velero.io]
where: self.status.phase != 'Completed' && (veleroFailed || veleroHangs) && time(self)
with:
  pod: >-
    seen('Pod', self.namespace).filter(p, p.containers().exists(c, c.name in ['velero', 'node-agent', 'restic'] && c.lastState.terminated.reason == 'OOMKilled' &&
    time(c.lastState.terminated) > time(self) && (veleroHangs || veleroSaid.matches('(server|node-agent) starting') || time(c.lastState.terminated) <= veleroEnded))).first()
  killed: pod.containers().filter(c, c.lastState.terminated.reason == 'OOMKilled').first()
  limit: pod.spec.containers.filter(c, c.name == killed.name).first().resources.limits.memory
when: pod
subject: pod
title: ${killed.name} was OOMKilled during ${self.kind} ${self.name}
summary: "${pod} was OOMKilled${? at its memory limit of ${limit}}, and ${self} is ${self.status.phase.or('New')}${?: ${abridge(veleroSaid, 400)}}"
cause: Velero's memory grows with the number of resources, and the node agent's with the number and size of files. A restart fails the run.
evidence: [killed.lastState.terminated, limit, self.status.failureReason]
explains: [oadp.run-failed, oadp.run-fault, workload.oom-killed, workload.restarting-often]
affects: self
remedy:
- text: Raise spec.configuration.${if killed.name == 'velero'}velero${else}nodeAgent${end}.podConfig.resourceAllocations.limits.memory, or split the backup.
- do: verifyVelero
