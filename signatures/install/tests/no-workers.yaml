objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status:
    history: [{state: Partial, version: 4.16.1, startedTime: "2024-05-01T09:40:00Z"}]
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: m0, labels: {node-role.kubernetes.io/master: ""}}
  spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: m1, labels: {node-role.kubernetes.io/master: ""}}
  spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: router, namespace: openshift-ingress, creationTimestamp: "2024-05-01T11:45:00Z"}
  spec: {nodeSelector: {beta.kubernetes.io/os: linux}}
  status:
    phase: Pending
    conditions:
    - {type: PodScheduled, status: "False", reason: Unschedulable, lastTransitionTime: "2024-05-01T11:45:00Z", message: "0/2 nodes are available: 2 node(s) had untolerated taint {node-role.kubernetes.io/master: }."}
tests:
- name: pods have waited for hours
  fires: {subject: ClusterVersion version, severity: error, says: [1 pod], alone: true}
- name: the install is within its usual time
  edit: {"T09:40": "T11:40"}
  quiet: true
