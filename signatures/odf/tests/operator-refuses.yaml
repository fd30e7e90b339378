objects: |
  apiVersion: ocs.openshift.io/v1
  kind: StorageCluster
  metadata: {name: store, namespace: ceph, creationTimestamp: "2024-04-01T00:00:00Z"}
  status:
    phase: Error
    conditions:
    - {type: ReconcileComplete, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z", message: "Error while reconciling: Not enough nodes found: Expected 3, found 2"}
tests:
- name: too few nodes
  fires: {subject: StorageCluster ceph/store, says: [oc label node], alone: true}
- name: the key server
  edit: {Not enough nodes found: failed to validate kms connection details}
  fires: {subject: StorageCluster ceph/store, variant: key-server}
- name: it has gone on since
  edit: {"phase: Error": "phase: Ready"}
  quiet: true
