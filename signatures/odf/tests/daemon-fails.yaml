objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: rook-ceph-osd-1-a, namespace: ceph, creationTimestamp: "2024-04-01T00:00:00Z"}
  spec: {nodeName: rack-7}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]
    containerStatuses:
    - {name: osd, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 134, reason: Error, finishedAt: "2024-05-01T11:58:00Z"}}}
logs:
- {namespace: ceph, pod: rook-ceph-osd-1-a, container: osd, previous: true, text: "2024-05-01T11:58:00Z -1 bdev(0x55 /var/lib/ceph/osd/ceph-1/block) read error: (5) Input/output error"}
tests:
- name: a failing disk
  fires: {subject: Pod ceph/rook-ceph-osd-1-a, says: [I/O errors], alone: true}
- name: a full disk
  edit: {(5) Input/output error: bluefs enospc}
  fires: {subject: Pod ceph/rook-ceph-osd-1-a, variant: full}
- name: the memory limit
  edit: {"reason: Error": "reason: OOMKilled"}
  fires: {subject: Pod ceph/rook-ceph-osd-1-a, variant: memory}
- name: another crash
  edit: {(5) Input/output error: assertion failed}
  quiet: true
