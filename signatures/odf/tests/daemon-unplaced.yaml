objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: rook-ceph-mon-e-1, namespace: ceph, labels: {app: rook-ceph-mon}, creationTimestamp: "2024-04-01T00:00:00Z"}
  spec:
    nodeSelector: {kubernetes.io/hostname: rack-7}
  status:
    phase: Pending
    conditions: [{type: PodScheduled, status: "False", message: "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector."}]
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: rack-8, labels: {kubernetes.io/hostname: rack-8}}
  status: {conditions: [{type: Ready, status: "True"}]}
tests:
- name: its node is gone, and no quorum is shown
  fires: {subject: Pod ceph/rook-ceph-mon-e-1, variant: node-gone, says: [rack-7, remove none], omits: [oc delete], alone: true}
- name: not all nodes were collected
  edit: {0/1 nodes: 0/5 nodes}
  quiet: true
- name: its node is full
  edit: {rack-7: rack-8, "node(s) didn't match Pod's node affinity/selector": Insufficient memory}
  fires: {subject: Pod ceph/rook-ceph-mon-e-1, says: [too little memory]}
- name: the storage label is missing
  edit:
    "nodeSelector: {kubernetes.io/hostname: rack-7}": "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: cluster.ocs.openshift.io/openshift-storage, operator: Exists}]}]}}}"
  fires: {subject: Pod ceph/rook-ceph-mon-e-1, variant: label-missing}
- name: no local volume
  edit: {rack-7: rack-8, mon-e-1: osd-prepare-1, "match Pod's node affinity/selector": find available persistent volumes to bind}
  fires: {subject: Pod ceph/rook-ceph-osd-prepare-1, variant: no-disk}
