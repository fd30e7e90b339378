version: 1
id: storage.volume-not-reclaimed
about: A volume whose claim is gone could not be deleted or recycled.
layer: health
severity: warning
each: PersistentVolume
where: self.status.phase in ['Failed', 'Released']
with:
  failure: self.warnings().filter(e, e.reason in ['VolumeFailedDelete', 'VolumeFailedRecycle'] && age(e) < '1h').first()
  reason: failure.message.or(self.status.message)
  since: self.status.lastPhaseTransitionTime.or(failure.firstTimestamp)
when: >-
  self.status.phase == 'Failed' ||
  self.spec.persistentVolumeReclaimPolicy == 'Delete' && (age(since) > '30m' || failure && age(since) > '10m')
group: ${self.spec.storageClassName} ${self.status.phase}
since: since
title: Volume ${self.name} is not reclaimed
summary: >-
  ${self}${? (and ${more(members, 'volume')})} is ${self.status.phase} under the reclaim policy
  ${self.spec.persistentVolumeReclaimPolicy}${if reason}: ${abridge(reason, 400)}${else}, and its provisioner has not deleted it.${end}
evidence: [failure, self.status.message, self.status.phase]
messages: reason
blames: "reason ? null : driverPods(self.spec.csi.driver, 'provisioner')"
remedy:
- text: Remove what keeps the storage system from deleting it, such as an attachment, a snapshot or a missing permission.
  command: oc describe ${self}
- text: Or delete the disk on the storage system by hand, and then the volume.
  command: oc delete ${self}
  destructive: true
