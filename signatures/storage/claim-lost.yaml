version: 1
id: storage.claim-lost
about: A claim has lost the volume that it was bound to.
layer: health
severity: error
priority: 30
each: PersistentVolumeClaim
where: self.status.phase == 'Lost' && !self.metadata.deletionTimestamp
with:
  volume: get('PersistentVolume', self.spec.volumeName).or(null)
  notice: self.warnings().filter(e, e.reason in ['ClaimLost', 'ClaimMisbound']).first()
title: Claim ${self.name} has lost its volume
summary: ${self} is Lost. It was bound to PersistentVolume ${self.spec.volumeName}. ${clip(notice.message, 200)}
cause: >-
  ${if volume}The volume now refers to the claim ${volume.spec.claimRef.namespace}/${volume.spec.claimRef.name} with UID ${volume.spec.claimRef.uid},
  as happens after a restore.${else}The PersistentVolume object was deleted or bound to another claim. The data may still be on the storage
  system.${end}
evidence: [self.status.phase, notice]
remedy:
- text: If the disk still exists, recreate the volume under the same name, with a claimRef to this claim.
  command: oc get pv ${self.spec.volumeName} -o yaml
- text: Otherwise delete the claim, and restore its data into a new one.
  command: oc delete ${self}
  destructive: true
