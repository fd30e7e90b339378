version: 1
id: storage.resize-stuck
about: The expansion of a claim fails or never ends.
layer: health
severity: warning
each: PersistentVolumeClaim
where: self.status.phase == 'Bound' && quantity(self.spec.resources.requests.storage) > quantity(self.status.capacity.storage) && self.status.capacity
with:
  failure: >-
    flat([self.status.conditions.filter(c, c.type.endsWith('ResizeError')),
      [self, self.dependents('Pod')].warnings().filter(e, e.reason in ['VolumeResizeFailed', 'FileSystemResizeFailed', 'ExternalExpanding'] && age(e) < '1h')]).first()
  resizing: self.condition('Resizing')
# FileSystemResizePending only waits for a pod to mount the volume.
when: "failure ? !resizing || resizing.lasted('5m') || failure.count > 3 : resizing && age(resizing) > '1h'"
since: resizing
title: Claim ${self.name} does not grow to ${self.spec.resources.requests.storage}
summary: >-
  ${self} asks for ${self.spec.resources.requests.storage} but still has ${self.status.capacity.storage}. ${if failure}The resize fails:
  ${abridge(failure.message, 400)}${else}It has been Resizing for ${age(resizing)}.${end}
evidence: [failure, resizing, self.status.capacity.storage]
messages: failure.message
remedy:
- text: Remove the limit that the driver names. Some drivers expand only a volume that no pod is using.
  command: oc describe ${self}
