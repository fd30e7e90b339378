objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: kube-scheduler}
  status:
    conditions:
    - {type: Degraded, status: "True", message: 'NodeControllerDegraded: The master nodes not ready: node "oak-2" not ready since 2024-05-01 10:00:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'}
tests:
- name: blames the node that the operator names
  fires: {subject: Node oak-2, says: [NodeStatusUnknown], alone: true}
- name: the node reads Ready
  add: |
    apiVersion: v1
    kind: Node
    metadata: {name: oak-2}
    status: {conditions: [{type: Ready, status: "True"}]}
  quiet: true
- name: an operator that lacks a replica follows from it
  add: |
    apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: control-plane-machine-set}
    status: {conditions: [{type: Available, status: "False", message: "Missing 1 available replica(s)"}]}
  fires: {subject: Node oak-2, alone: true}
