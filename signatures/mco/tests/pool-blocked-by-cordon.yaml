objects: |
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata: {name: worker}
  spec: {nodeSelector: {matchLabels: {pool: worker}}}
  status: {machineCount: 3, conditions: [{type: Updating, status: "True", lastTransitionTime: "2024-05-01T11:00:00Z"}]}
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: birch-1
    labels: {pool: worker}
    annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-a, machineconfiguration.openshift.io/desiredConfig: rendered-worker-a, machineconfiguration.openshift.io/state: Done}
  spec: {unschedulable: true}
  status: {conditions: [{type: Ready, status: "True"}]}
tests:
- name: names the cordoned node
  fires: {subject: Node birch-1, says: [maxUnavailable is 1, raise the pool], alone: true}
- name: cordoned by the rollout itself
  edit: {"desiredConfig: rendered-worker-a": "desiredConfig: rendered-worker-b", "state: Done": "state: Working"}
  healthy: true
- name: the control plane waits
  edit: {worker: master}
  fires: {says: [let the rollout wait], omits: [raise]}
