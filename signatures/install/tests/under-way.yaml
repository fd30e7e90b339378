objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status:
    history: [{state: Partial, version: 4.16.1, startedTime: "2024-05-01T11:40:00Z"}]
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
- name: pods wait for the first worker
  fires: {subject: ClusterVersion version, severity: warning, says: [first worker node], alone: true}
- name: the install is overdue
  edit: {"T11:40": "T09:40"}
  quiet: true
- name: the install is over
  edit: {Partial: Completed}
  quiet: true
- name: a pod of the customer's
  edit: {openshift-ingress: shop}
  quiet: true
- name: a refused pull is no part of an install
  edit: {openshift-ingress: shop}
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: dns-operator, namespace: openshift-dns-operator, creationTimestamp: "2024-05-01T11:45:00Z"}
    status:
      phase: Pending
      containerStatuses:
      - {name: operator, image: mirror.example.com/dns, state: {waiting: {reason: ErrImagePull, message: "reading manifest 1 in mirror.example.com/dns: unauthorized: authentication required"}}}
  quiet: true
