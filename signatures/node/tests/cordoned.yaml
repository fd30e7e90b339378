objects: |
  apiVersion: v1
  kind: Node
  metadata: {name: birch-1, labels: {pool: infra}}
  spec: {unschedulable: true}
  status: {conditions: [{type: Ready, status: "True"}]}
tests:
- name: an advisory
  fires: {subject: Node birch-1, severity: info}
- name: a pod waits for it
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: ledger-0, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z"}
    spec: {nodeSelector: {pool: infra}}
    status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/1 nodes are available: 1 node(s) were unschedulable.", lastTransitionTime: "2024-05-01T10:00:00Z"}]}
  fires: {severity: error, says: [shop/ledger-0], alone: true}
- name: schedulable
  edit: {"unschedulable: true": "unschedulable: false"}
  healthy: true
- name: an operator lacks its replica on a control-plane node
  edit: {"pool: infra": 'node-role.kubernetes.io/master: ""'}
  add: |
    apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: openshift-apiserver}
    status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-05-01T11:00:00Z", message: "1 of 3 requested instances are unavailable"}]}
  fires: {severity: error, says: [openshift-apiserver], alone: true}
