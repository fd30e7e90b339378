objects: |
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstance
  metadata: {name: mail, namespace: shop, uid: u1, creationTimestamp: "2024-04-01T00:00:00Z"}
  spec: {evictionStrategy: LiveMigrate}
  status:
    phase: Running
    nodeName: rack-7
    conditions: [{type: LiveMigratable, status: "True"}]
  ---
  apiVersion: v1
  kind: Node
  metadata:
    name: rack-7
    annotations: {machineconfiguration.openshift.io/state: Degraded, machineconfiguration.openshift.io/reason: "failed to drain node: rack-7 after 1 hour"}
  spec: {unschedulable: true}
  status: {conditions: [{type: Ready, status: "True"}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: virt-launcher-mail-abcde, namespace: shop, labels: {kubevirt.io/created-by: u1}}
  spec: {nodeName: rack-7}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: kubevirt-disruption-budget-x, namespace: shop}
  spec: {minAvailable: 1, selector: {matchLabels: {kubevirt.io/created-by: u1}}}
  status: {disruptionsAllowed: 0, expectedPods: 1, desiredHealthy: 1, currentHealthy: 1}
  ---
  apiVersion: kubevirt.io/v1
  kind: VirtualMachineInstanceMigration
  metadata: {name: first, namespace: shop, creationTimestamp: "2024-05-01T11:00:00Z"}
  spec: {vmiName: mail}
  status: {phase: Failed, migrationState: {failureReason: Live migration is not completed after 3200 seconds and has been aborted}}
tests:
- name: a busy guest holds a drain
  fires: {subject: VirtualMachineInstance shop/mail, severity: error, says: [auto-converge], alone: true}
- name: another CPU
  edit: {Live migration is not completed after 3200 seconds and has been aborted: "guest CPU doesn't match specification"}
  fires: {subject: VirtualMachineInstance shop/mail, says: [defaultCPUModel]}
- name: a later one succeeded
  add: |
    apiVersion: kubevirt.io/v1
    kind: VirtualMachineInstanceMigration
    metadata: {name: second, namespace: shop, creationTimestamp: "2024-05-01T11:30:00Z"}
    spec: {vmiName: mail}
    status: {phase: Succeeded}
  quiet: true
