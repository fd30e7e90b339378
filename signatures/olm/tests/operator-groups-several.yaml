objects: |
  apiVersion: operators.coreos.com/v1
  kind: OperatorGroup
  metadata: {name: ops, namespace: ops, creationTimestamp: "2024-05-01T09:00:00Z"}
  ---
  apiVersion: operators.coreos.com/v1
  kind: OperatorGroup
  metadata: {name: extra, namespace: ops, creationTimestamp: "2024-05-01T11:59:30Z"}
  ---
  apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata: {name: kiln, namespace: ops, creationTimestamp: "2024-05-01T09:00:00Z"}
  spec: {name: kiln, channel: stable, source: vendor, sourceNamespace: openshift-marketplace}
  ---
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: kiln.v2.0.0, namespace: ops, creationTimestamp: "2024-05-01T09:00:00Z"}
  status:
    phase: Failed
    reason: TooManyOperatorGroups
    lastTransitionTime: "2024-05-01T09:00:00Z"
    message: 'csv created in namespace with multiple operatorgroups, can''t pick one automatically'
tests:
- name: blames the newer
  fires: {subject: OperatorGroup ops/extra, says: ['extra, ops', TooManyOperatorGroups], alone: true}
- name: the groups were not collected
  objects: |
    apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    metadata: {name: kiln.v2.0.0, namespace: ops, creationTimestamp: "2024-05-01T09:00:00Z"}
    status:
      phase: Failed
      reason: TooManyOperatorGroups
      lastTransitionTime: "2024-05-01T09:00:00Z"
      message: 'csv created in namespace with multiple operatorgroups'
  fires: {subject: ClusterServiceVersion ops/kiln.v2.0.0, alone: true}
- name: one in each namespace
  objects: |
    apiVersion: operators.coreos.com/v1
    kind: OperatorGroup
    metadata: {name: ops, namespace: ops, creationTimestamp: "2024-05-01T09:00:00Z"}
    ---
    apiVersion: operators.coreos.com/v1
    kind: OperatorGroup
    metadata: {name: ops, namespace: lab, creationTimestamp: "2024-05-01T09:00:00Z"}
  healthy: true
- name: the platform's group stays, though it is the newer
  edit: {"name: extra": "name: global-operators"}
  fires: {subject: OperatorGroup ops/ops, says: [oc delete operatorgroup ops], omits: [operatorgroup global-operators]}
