objects: |
  apiVersion: v1
  kind: Node
  metadata:
    name: birch-1
    annotations:
      machineconfiguration.openshift.io/state: Degraded
      machineconfiguration.openshift.io/reason: 'REASON'
  ---
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata: {name: worker}
  status:
    conditions:
    - {type: NodeDegraded, status: "True", message: 'Node birch-1 is reporting: "REASON"'}
  ---
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: machine-config}
  status: {conditions: [{type: Degraded, status: "True", message: "error during syncRequiredMachineConfigPools: context deadline exceeded"}]}
tests:
- name: drift
  edit: {REASON: 'unexpected on-disk state validating against rendered-worker-1a: content mismatch for file "/etc/chrony.conf"'}
  fires: {subject: Node birch-1, variant: drift, says: [/etc/chrony.conf, pool worker], alone: true}
- name: wrong OS image
  edit: {REASON: 'unexpected on-disk state validating against rendered-worker-1a: expected target osImageURL "r.example/os@sha256:aa", have "r.example/os@sha256:bb"'}
  fires: {variant: os-image, alone: true}
- name: OS update
  edit: {REASON: 'failed to update OS to r.example/os@sha256:aa : error running rpm-ostree rebase: Packages not found: tuned-extras'}
  fires: {variant: os-update, says: [tuned-extras], alone: true}
- name: unreconcilable
  edit: {REASON: "can''t reconcile config rendered-worker-1a with rendered-worker-2b: ignition disks section contains changes"}
  fires: {variant: unreconcilable, says: [disks section], alone: true}
- name: missing rendered config
  edit: {REASON: 'machineconfig.machineconfiguration.openshift.io "rendered-worker-1a" not found'}
  fires: {variant: missing-config, says: [runs rendered-worker-1a], alone: true}
- name: from the pool alone
  objects: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: worker}
    status:
      conditions:
      - {type: NodeDegraded, status: "True", message: 'Node birch-1 is reporting: "content mismatch for file \"/etc/hosts\"", Node birch-2 is reporting: "other"'}
  fires: {subject: MachineConfigPool worker, variant: drift, says: [birch-1, /etc/hosts], alone: true}
- name: from the log alone
  objects: |
    apiVersion: v1
    kind: Pod
    metadata: {name: machine-config-daemon-x, namespace: openshift-machine-config-operator}
    spec: {nodeName: birch-1}
  logs:
  - namespace: openshift-machine-config-operator
    pod: machine-config-daemon-x
    container: machine-config-daemon
    text: |
      2024-05-01T11:57:00Z E0501 11:57:00.000000 1 writer.go:200] Marking Degraded due to: error enabling units: Unit file probe.service does not exist
      2024-05-01T11:58:00Z E0501 11:58:00.000000 1 writer.go:200] Marking Degraded due to: error enabling units: Unit file probe.service does not exist
      2024-05-01T11:59:00Z E0501 11:59:00.000000 1 writer.go:200] Marking Degraded due to: error enabling units: Unit file probe.service does not exist
  fires: {subject: Node birch-1, says: [probe.service]}
- name: a reason left over on a node that is done
  edit: {"state: Degraded": "state: Done", '"True"': '"False"'}
  healthy: true
- name: an operator lacks its replica on a control-plane node that stays cordoned
  objects: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: master}
    status:
      unavailableMachineCount: 1
      conditions: [{type: NodeDegraded, status: "True", message: 'Node birch-1 is reporting: "failed to update OS"'}]
    ---
    apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: openshift-apiserver}
    status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: "2024-05-01T11:00:00Z", message: "1 of 3 requested instances are unavailable"}]}
  fires: {subject: MachineConfigPool master, says: [birch-1], alone: true}
