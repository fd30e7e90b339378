version: 1
id: storage.attachment-stuck
about: A CSI driver fails to attach a volume to a node, or to detach it.
layer: health
severity: error
priority: 10
each: VolumeAttachment
where: self.status.attachError || self.status.detachError || self.metadata.deletionTimestamp || !self.status.attached
with:
  detaching: self.metadata.deletionTimestamp || self.status.detachError
  failure: "detaching ? self.status.detachError : self.status.attachError"
  began: self.metadata.deletionTimestamp.or(time(self))
  volume: ref('PersistentVolume', self.spec.source.persistentVolumeName)
  waiting: >-
    flat(volume.dependents('PersistentVolumeClaim').map(c, c.dependents('Pod')) +
      ref('PersistentVolumeClaim', volume.spec.claimRef.namespace, volume.spec.claimRef.name).dependents('Pod')).filter(p, p.status.phase == 'Pending')
  node: get('Node', self.spec.nodeName)
when: >-
  self.status && (detaching || !self.status.attached) && began.lasted(failure ? '5m' : '15m')
group: >-
  ${self.spec.attacher} ${detaching ? self.spec.nodeName : ''} ${template(failure.message)}
since: began
title: Volume ${clip(volume.name, 40)} does not ${if detaching}detach${else}attach${end}
summary: >-
  ${self.spec.attacher} has not ${if detaching}detached${else}attached${end} volume ${volume.name} ${if detaching}from${else}to${end} node
  ${self.spec.nodeName} in ${age(began)}${if failure}: ${abridge(failure.message, 420)}${else}, and reports no error.${end}
  ${if collected(node) && !node}That node no longer exists.${end} ${?| ${waiting.first()} waits for it.}
variants:
- name: leftover
  when: detaching && !waiting && listed('Pod')
  severity: warning
evidence: [failure, self.metadata.deletionTimestamp, self.status.attached]
messages: failure.message
affects: [waiting, volume]
echoes: volume.name
blames:
- "failure ? null : driverPods(self.spec.attacher, 'attacher')"
- "node.or(null).is('Ready', 'True') ? null : node.or(null)"
remedy:
- text: Look at the disk on the storage system, and at the log of the driver's csi-attacher container.
  command: oc describe ${self}
- text: Only once the disk is certainly detached there, release the attachment.
  if: detaching
  command: oc patch ${self} --type merge -p '{"metadata":{"finalizers":null}}'
  destructive: true
