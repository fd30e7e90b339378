objects: |
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfig
  metadata: {name: 50-chrony, labels: {machineconfiguration.openshift.io/role: workers}}
  ---
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata: {name: worker}
  spec: {machineConfigSelector: {matchLabels: {machineconfiguration.openshift.io/role: worker}}}
listed: [MachineConfigPool]
tests:
- name: the role is misspelt
  fires: {subject: MachineConfig 50-chrony, lead: wiring, says: [workers]}
- name: a check for a set that is gone
  edit: {"role: workers": "role: worker"}
  add: |
    apiVersion: machine.openshift.io/v1beta1
    kind: MachineHealthCheck
    metadata: {name: old, namespace: openshift-machine-api}
    spec: {selector: {matchLabels: {set: old}}}
    status: {expectedMachines: 0}
    ---
    apiVersion: machine.openshift.io/v1beta1
    kind: Machine
    metadata: {name: new-1, namespace: openshift-machine-api, labels: {set: new}}
  fires: {subject: MachineHealthCheck openshift-machine-api/old, lead: wiring}
- name: the pool selects it
  edit: {"role: workers": "role: worker"}
  quiet: true
