objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: db, namespace: shop, creationTimestamp: "2024-04-01T00:00:00Z"}
  spec: {nodeName: rack-7}
  status: {phase: Pending, containerStatuses: [{name: db, state: {waiting: {reason: ContainerCreating}}}]}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: rack-7}
  spec: {taints: [{key: infra, effect: NoSchedule}]}
  ---
  apiVersion: v1
  kind: Event
  metadata: {name: e, namespace: shop}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: shop, name: db}
  type: Warning
  reason: FailedMount
  lastTimestamp: "2024-05-01T11:58:00Z"
  message: "MountVolume.MountDevice failed for volume pvc-1 : rpc error: code = Internal desc = rbd image pool/csi-vol-1 is still being used"
tests:
- name: a stale watcher
  fires: {subject: Pod shop/db, variant: still-mapped, alone: true}
- name: plugin-not-tolerating
  edit: {rbd image pool/csi-vol-1 is still being used: 'driver name ceph.rbd.csi.ceph.com not found in the list of registered CSI drivers'}
  fires: {subject: Pod shop/db, variant: plugin-not-tolerating}
- name: wrong-class
  edit: {rbd image pool/csi-vol-1 is still being used: 'pool not found'}
  fires: {subject: Pod shop/db, variant: wrong-class}
- name: kernel
  edit: {rbd image pool/csi-vol-1 is still being used: 'RBD image feature set mismatch'}
  fires: {subject: Pod shop/db, variant: kernel}
- name: blocklisted
  edit: {rbd image pool/csi-vol-1 is still being used: 'rbd: map failed: (108) Cannot send after transport endpoint shutdown'}
  fires: {subject: Pod shop/db, variant: blocklisted}
- name: denied
  edit: {rbd image pool/csi-vol-1 is still being used: 'rados: ret=-13, Permission denied'}
  fires: {subject: Pod shop/db, variant: denied}
- name: the error of another driver
  edit: {rbd image pool/csi-vol-1 is still being used: disk is busy}
  quiet: true
