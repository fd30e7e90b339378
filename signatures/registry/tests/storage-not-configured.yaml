objects: |
  apiVersion: imageregistry.operator.openshift.io/v1
  kind: Config
  metadata: {name: cluster, creationTimestamp: "2024-05-01T09:00:00Z"}
  spec: {managementState: Managed}
  status:
    conditions:
    - {type: Degraded, status: "True", reason: StorageNotConfigured, lastTransitionTime: "2024-05-01T11:00:00Z",
      message: "storage backend not configured"}
  ---
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: image-registry, creationTimestamp: "2024-05-01T09:00:00Z"}
  status:
    conditions:
    - {type: Degraded, status: "True", reason: StorageNotConfigured, lastTransitionTime: "2024-05-01T11:00:00Z",
      message: "Degraded: storage backend not configured"}
tests:
- name: managed without storage
  fires: {subject: Config cluster, says: [storage backend not configured], alone: true}
- name: removed, as on bare metal
  objects: |
    apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: image-registry, creationTimestamp: "2024-05-01T09:00:00Z"}
    status:
      conditions:
      - {type: Available, status: "True", reason: Removed, lastTransitionTime: "2024-05-01T11:00:00Z",
        message: "The registry is removed"}
      - {type: Degraded, status: "False", reason: Removed, lastTransitionTime: "2024-05-01T11:00:00Z",
        message: "The registry is removed"}
  healthy: true
- name: of two backends, the one in use stays
  edit:
    storage backend not configured: "exactly one storage type should be configured at the same time, got 2: [S3 PVC]"
    "Managed}\nstatus:": "Managed, storage: {s3: {bucket: images}, pvc: {}}}\nstatus:\n  storage: {s3: {bucket: images}}"
  fires: {variant: several-backends, says: ['"remove","path":"/spec/storage/pvc"'], omits: [claim, Removed]}
- name: a backend that was dropped is put back
  edit: {"Managed}\nstatus:": "Managed}\nstatus:\n  storage: {s3: {bucket: images}}"}
  fires: {says: [Copy the s3 backend], omits: [oc patch]}
