objects: |
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: store, namespace: ceph, creationTimestamp: "2024-04-01T00:00:00Z"}
  status:
    phase: Ready
    ceph:
      health: HEALTH_WARN
      lastChanged: "2024-05-01T10:00:00Z"
      details: {MON_DOWN: {severity: HEALTH_WARN, message: 1/3 mons down}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: rook-ceph-mon-e-1, namespace: ceph, labels: {app: rook-ceph-mon, ceph_daemon_id: e}}
  spec: {nodeName: rack-7}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
tests:
- name: a monitor is down
  fires: {subject: CephCluster ceph/store, severity: warning, variant: daemons-down}
- name: inactive placement groups explain a claim that hangs
  edit: {MON_DOWN: PG_AVAILABILITY}
  add: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: ceph.rbd.csi.ceph.com
    parameters: {clusterID: ceph}
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop, creationTimestamp: "2024-05-01T11:00:00Z"}
    spec: {storageClassName: fast}
    status: {phase: Pending}
    ---
    apiVersion: v1
    kind: Event
    metadata: {name: e, namespace: shop}
    involvedObject: {apiVersion: v1, kind: PersistentVolumeClaim, namespace: shop, name: data}
    type: Warning
    reason: ProvisioningFailed
    lastTimestamp: "2024-05-01T11:58:00Z"
    message: "rpc error: code = Aborted desc = an operation with the given Volume ID pvc-1 already exists"
  fires: {subject: CephCluster ceph/store, severity: error, alone: true}
- name: the operator reaches no monitor
  edit: {MON_DOWN: error, "health: HEALTH_WARN": "health: HEALTH_ERR"}
  fires: {subject: CephCluster ceph/store, variant: no-quorum}
- name: a code that no table has
  edit: {MON_DOWN: SOMETHING_NEW}
  fires: {subject: CephCluster ceph/store, says: [SOMETHING_NEW]}
- name: a node is rebooting
  edit: {"T10:00": "T11:52"}
  quiet: true
- name: healthy
  edit: {"health: HEALTH_WARN": "health: HEALTH_OK", "MON_DOWN: {severity: HEALTH_WARN, message: 1/3 mons down}": ""}
  healthy: true
