objects: |
  apiVersion: ceph.rook.io/v1
  kind: CephCluster
  metadata: {name: store, namespace: ceph, creationTimestamp: "2024-04-01T00:00:00Z"}
  status:
    phase: Ready
    ceph:
      health: HEALTH_WARN
      lastChanged: "2024-05-01T10:00:00Z"
      details: {TOO_FEW_OSDS: {severity: HEALTH_WARN, message: OSD count 0 < osd_pool_default_size 3}}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: rook-ceph-osd-0, namespace: ceph}
logs:
- namespace: ceph
  pod: rook-ceph-osd-prepare-a
  container: provision
  text: |
    2024-05-01T09:00:00Z I | cephosd: skipping device "sdb" because it contains a filesystem "ceph_bluestore"
    2024-05-01T09:00:01Z I | cephosd: skipping device "sda1" because it contains a filesystem "xfs"
    2024-05-01T09:00:02Z W | cephosd: skipping OSD configuration as no devices matched the storage settings for this node "a"
tests:
- name: old data on the disk
  fires: {subject: CephCluster ceph/store, says: [sdb, ceph_bluestore], alone: true}
- name: a node without spare disks in a cluster that has its OSDs
  edit: {TOO_FEW_OSDS: RECENT_CRASH}
  quiet: true
