version: 1
id: odf.backing-store
about: A NooBaa backing store is full, or its bucket, credentials or pods fail.
severity: error
each: [BackingStore.noobaa.io, NamespaceStore.noobaa.io]
where: self.status.mode.modeCode && !self.metadata.deletionTimestamp
with:
  mode: self.status.mode.modeCode
  table: >-
    [['AUTH_FAILED', 'is refused its credentials', 'Put a valid access key into the Secret that its spec names.'],
    ['STORAGE_NOT_EXIST', 'has lost its target bucket', 'Restore the bucket that its spec names. A new, empty one does not bring the objects back.'],
    ['NO_CAPACITY|LOW_CAPACITY', 'is out of space', 'Raise spec.pvPool.numVolumes, or the quota of the target bucket.'],
    ['IO_ERRORS', 'cannot read or write its target', 'Check its endpoint, certificate and proxy, and the health and free space of the storage behind it.'],
    ['ALL_NODES_OFFLINE|HAS_NO_NODES', 'has no agent online', 'Bring back its pods or its endpoint. If the pods are OOMKilled, raise spec.pvPool.resources.']]
  row: table.filter(r, mode.matches(r[0])).first()
  changed: time(self.condition('Available')).or(self)
when: row && changed.lasted('10m')
title: ${self.kind} ${self.name} ${row[1]}
summary: ${self} is in mode ${mode}. ${self.condition('Available').message}
cause: Buckets that keep their objects in this store cannot be relied on.
variants:
- name: filling
  when: mode == 'LOW_CAPACITY'
  severity: warning
  title: ${self.kind} ${self.name} is nearly full
evidence: mode
explains: [object.failing-state, object.failing-condition]
affects: self.dependents('BucketClass.noobaa.io')
blames: "mode.matches('IO_ERRORS|NODES') ? [seen('Pod', self.namespace).filter(p, p.name.startsWith(self.name + '-noobaa-pod')), self.spec.s3Compatible.endpoint.contains('rook-ceph-rgw') ? seen('CephObjectStore.ceph.rook.io', self.namespace) : []] : null"
remedy:
- text: ${row[2]}
- text: Verify that its mode returns to OPTIMAL.
  command: oc get ${self} -o jsonpath='{.status.mode.modeCode}'
