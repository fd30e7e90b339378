objects: |
  apiVersion: v1
  kind: Node
  metadata:
    name: birch-1
    labels: {pool: worker}
    annotations:
      machineconfiguration.openshift.io/state: Degraded
      machineconfiguration.openshift.io/desiredDrain: drain-rendered-b
      machineconfiguration.openshift.io/reason: "failed to drain node: birch-1 after 1 hour. Please see machine-config-controller logs for more information"
  spec: {unschedulable: true}
  ---
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata: {name: worker}
  spec: {nodeSelector: {matchLabels: {pool: worker}}}
  status: {conditions: [{type: NodeDegraded, status: "True", message: 'Node birch-1 is reporting: "failed to drain node: birch-1 after 1 hour."'}]}
  ---
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: machine-config}
  status: {conditions: [{type: Degraded, status: "True", message: "error MachineConfigPool worker is not ready, retrying"}]}
  ---
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {conditions: [{type: Failing, status: "True", message: Cluster operator machine-config is degraded}]}
logs:
- namespace: openshift-machine-config-operator
  pod: machine-config-controller-x
  container: machine-config-controller
  text: |
    2024-05-01T11:59:00Z E0501 11:59:00.000000 1 drain_controller.go:110] error when evicting pods/"ledger-0" -n "shop" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
tests:
- name: the budget is the culprit
  add: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: keep-one, namespace: shop}
    spec: {minAvailable: 1, selector: {matchLabels: {app: ledger}}}
    status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1, expectedPods: 1}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: ledger-0, namespace: shop, labels: {app: ledger}}
    spec: {nodeName: birch-1}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  fires: {subject: PodDisruptionBudget shop/keep-one, says: [ledger-0, birch-1, "minAvailable: 1", every replica], alone: true}
- name: found without the log
  add: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: keep-one, namespace: shop}
    spec: {minAvailable: 1, selector: {matchLabels: {app: ledger}}}
    status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1, expectedPods: 1}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: ledger-0, namespace: shop, labels: {app: ledger}}
    spec: {nodeName: birch-1}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  logs: []
  fires: {subject: PodDisruptionBudget shop/keep-one, alone: true}
- name: the namespace was not collected
  fires: {subject: Node birch-1, says: [shop/ledger-0], collect: ns/shop, alone: true}
- name: a crashing replica uses the budget up
  add: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: keep-one, namespace: shop}
    spec: {minAvailable: 1, selector: {matchLabels: {app: ledger}}}
    status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1, expectedPods: 2}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: ledger-1, namespace: shop, labels: {app: ledger}}
    status:
      phase: Running
      containerStatuses: [{name: app, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
  fires: {causedBy: workload.crash-loop}
- name: evictions refused for a moment
  edit: {"state: Degraded": "state: Working", failed to drain: none, '"True"': '"False"'}
  healthy: true
- name: from the controller's log alone
  objects: |
    apiVersion: v1
    kind: Pod
    metadata: {name: machine-config-controller-x, namespace: openshift-machine-config-operator}
    ---
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: ledger, namespace: shop}
    spec: {maxUnavailable: 0}
    status: {disruptionsAllowed: 0, currentHealthy: 2, desiredHealthy: 2, expectedPods: 2}
  logs:
  - namespace: openshift-machine-config-operator
    pod: machine-config-controller-x
    container: machine-config-controller
    text: |
      2024-05-01T11:10:00Z error when evicting pod "ledger-0" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
      2024-05-01T11:59:00Z error when evicting pod "ledger-0" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
  fires: {subject: PodDisruptionBudget shop/ledger, says: ["maxUnavailable: 0"], alone: true}
- name: the deletion of a Machine
  objects: |
    apiVersion: machine.openshift.io/v1beta1
    kind: Machine
    metadata: {name: elm-a, namespace: openshift-machine-api, deletionTimestamp: "2024-05-01T09:00:00Z"}
    status:
      nodeRef: {name: birch-1}
      conditions: [{type: Drained, status: "False", message: 'could not drain machine: error when evicting pods/"ledger-0" -n "shop": global timeout reached: 20s'}]
  logs: []
  fires: {subject: Machine openshift-machine-api/elm-a, says: [shop/ledger-0], collect: ns/shop, alone: true}
- name: etcd's guard is never bypassed
  edit: {'"ledger-0" -n "shop"': '"etcd-guard-birch-1" -n "openshift-etcd"'}
  add: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: etcd-guard-pdb, namespace: openshift-etcd}
    spec: {minAvailable: 2}
    status: {disruptionsAllowed: 0, currentHealthy: 2, desiredHealthy: 2, expectedPods: 3}
  fires: {variant: protects-quorum, says: [Never relax, etcd its quorum], omits: [oc edit, oc delete]}
- name: nor Ceph's budget
  edit: {'"ledger-0" -n "shop"': '"rook-ceph-osd-0-5d9f" -n "openshift-storage"'}
  add: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: rook-ceph-osd, namespace: openshift-storage}
    spec: {minAvailable: 2}
    status: {disruptionsAllowed: 0, currentHealthy: 2, desiredHealthy: 2, expectedPods: 3}
  fires: {variant: protects-quorum, says: [Never relax, active+clean], omits: [oc edit, oc delete]}
- name: nor a guard whose budget was not collected
  edit: {'"ledger-0" -n "shop"': '"kube-apiserver-guard-birch-1" -n "openshift-kube-apiserver"'}
  fires: {variant: protects-quorum, says: [Never relax, the control plane], omits: [oc edit, oc delete]}
- name: nor a virtual machine's
  edit: {'"ledger-0" -n "shop"': '"virt-launcher-mail-abcde" -n "guests"'}
  fires: {variant: virtual-machine, says: [virtctl stop], omits: [Add a replica, oc edit, oc delete]}
