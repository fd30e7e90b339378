objects: |
  apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata: {name: elm-a, namespace: openshift-machine-api, annotations: {machine.openshift.io/instance-state: running}}
  status: {phase: Failed, errorMessage: Can't find created instance., nodeRef: {name: birch-1}}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: birch-1}
  status: {conditions: [{type: Ready, status: Unknown, message: Kubelet stopped posting node status., lastTransitionTime: "2024-05-01T11:00:00Z"}]}
tests:
- name: explains its node
  fires: {subject: Machine openshift-machine-api/elm-a, says: [birch-1, find created instance], alone: true}
- name: powered off
  edit: {"phase: Failed, errorMessage: Can't find created instance.": "phase: Running", "state: running": "state: stopped"}
  fires: {says: [is stopped], alone: true}
- name: the instance runs
  edit: {"phase: Failed, errorMessage: Can't find created instance.": "phase: Running"}
  quiet: true
- name: a control-plane Machine is not simply deleted
  edit: {"name: elm-a,": "name: elm-a, labels: {machine.openshift.io/cluster-api-machine-role: master},"}
  fires: {says: [cluster-backup.sh, every other etcd member is healthy], omits: [oc delete]}
