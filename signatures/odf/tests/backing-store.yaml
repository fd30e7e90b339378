objects: |
  apiVersion: noobaa.io/v1alpha1
  kind: BackingStore
  metadata: {name: cold, namespace: ceph, creationTimestamp: "2024-04-01T00:00:00Z"}
  status: {phase: Rejected, mode: {modeCode: AUTH_FAILED}}
tests:
- name: refused credentials
  fires: {subject: BackingStore ceph/cold, says: [access key], alone: true}
- name: optimal
  edit: {AUTH_FAILED: OPTIMAL, Rejected: Ready}
  healthy: true
