version: 1
id: oadp.run-failed
about: The newest backup or restore of a series failed, hangs or never starts.
layer: health
severity: error
each: [Backup.velero.io, Restore.velero.io]
where: self.status.phase != 'Completed' && !self.metadata.deletionTimestamp
when: veleroFailed || veleroHangs
group: "${self.kind} ${veleroUnstarted ? self.namespace : self.name}"
title: ${self.kind} ${self.name} ${if veleroFailed}ended as${else}stays${end} ${self.status.phase.or('New')}
summary: >-
  ${self}${? of schedule ${veleroSchedule}} is ${self.status.phase.or('New')}${? with ${self.status.errors} errors}${if veleroHangs}${? after ${age(self)}}${end}${?: ${abridge(veleroSaid, 600)}}.
  ${?Unfinished: ${veleroParts.take(3).map(p, p.kind + ' ' + p.name + ' (' + p.status.phase.or('New') + (p.spec.node ? ' on ' + p.spec.node : '') + ')')}.}
  ${?${self.status.hookStatus.hooksFailed} of its hooks failed.}
cause: ${if veleroUnstarted}No Velero server has taken it up. Velero is down, or runs in another namespace; it watches only its own.${end}
variants:
- {name: past, when: "veleroFailed && !veleroSchedule && age(veleroEnded) > '24h' || veleroHangs && !veleroUnstarted && age(self) < '4h'", severity: warning}
evidence: [self.status.failureReason, self.status.validationErrors, "veleroParts.map(p, p.status.message)", veleroLogged, self.status.phase, self.metadata.name]
messages: veleroWords
blames:
- veleroNeeds
- self.servedBy()
- "veleroParts ? seen('Pod', self.namespace).filter(p, p.name.startsWith('node-agent-') || veleroParts.exists(v, v.name == p.name)) : null"
- "seen('VolumeSnapshot.snapshot.storage.k8s.io').filter(s, s.metadata.labels['velero.io/backup-name'] == self.name)"
- "self.kind == 'Restore' && veleroHangs ? seen('Pod').filter(p, p.metadata.labels['velero.io/restore-name'] == self.name) : null"
remedy:
- text: Read the errors of each item.
  command: oc exec -n ${self.namespace} deploy/velero -c velero -- ./velero ${self.kind.lowerAscii()} describe ${self.name} --details
- text: A volume is restored only once its pod runs. See why the pod waits. A DeploymentConfig replaces restored pods, so restore again without replicationcontrollers and deploymentconfigs first.
  if: self.kind == 'Restore' && veleroHangs && veleroParts.exists(p, p.kind == 'PodVolumeRestore')
- do: verifyVelero
