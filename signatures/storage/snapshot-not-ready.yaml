version: 1
id: storage.snapshot-not-ready
about: A volume snapshot has failed, or has long not become ready.
layer: health
severity: error
each: VolumeSnapshot.snapshot.storage.k8s.io
where: "!self.status.readyToUse && !self.metadata.deletionTimestamp"
with:
  content: get('VolumeSnapshotContent.snapshot.storage.k8s.io', self.status.boundVolumeSnapshotContentName).or(null)
  failure: >-
    flat([content.status.error, self.status.error, self.warnings()]).filter(e, e.message && !e.message.contains('the object has been modified')).first()
  restores: seen('PersistentVolumeClaim', self.namespace).filter(c, c.status.phase == 'Pending' && c.spec.dataSource.name == self.name)
when: >-
  age(self) > duration(failure ? '5m' : '2h')
group: ${self.namespace} ${template(failure.message.replace(self.name, ''))}
since: self
title: Snapshot ${self.name} is not ready
summary: >-
  ${self} of claim ${self.spec.source.persistentVolumeClaimName.or('(none)')} has not been ready to use for
  ${age(self)}${if failure}: ${abridge(failure.message, 420)}${else}, and reports no error.${end}
variants:
- name: silent
  when: "!failure && !restores"
  severity: warning
evidence: [failure, self.status.readyToUse]
messages: failure.message
affects: restores
blames: ref('PersistentVolumeClaim', self.namespace, self.spec.source.persistentVolumeClaimName)
remedy:
- text: Check that a VolumeSnapshotClass exists for the claim's driver, and read the log of the driver's csi-snapshotter container.
  command: oc get volumesnapshotclass
