objects: |
  apiVersion: sriovnetwork.openshift.io/v1
  kind: SriovNetworkNodeState
  metadata: {name: n1, namespace: sriov, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {interfaces: [{pciAddress: "0000:3b:00.0", numVfs: 8, vfGroups: [{policyName: fast, resourceName: fast}]}]}
  status: {interfaces: [{name: eno2, pciAddress: "0000:3b:00.0", totalvfs: 64}], syncStatus: Failed, lastSyncError: "write sriov_numvfs: cannot allocate memory"}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: upf, namespace: app, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {containers: [{name: c, resources: {requests: {openshift.io/fast: "1"}}}]}
  status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", reason: Unschedulable, message: "0/1 nodes are available: 1 Insufficient openshift.io/fast.", lastTransitionTime: "2024-05-01T10:00:00Z"}]}
tests:
- {name: off in the BIOS, fires: {subject: SriovNetworkNodeState sriov/n1, variant: firmware, alone: true}}
- {name: too many, edit: {"totalvfs: 64": "totalvfs: 4", cannot allocate memory: numerical result out of range}, fires: {subject: SriovNetworkNodeState sriov/n1, variant: too-many}}
- {name: under way, edit: {'Failed, lastSyncError: "write sriov_numvfs: cannot allocate memory"': InProgress}, quiet: true}
- name: a pod will not leave
  edit: {'Failed, lastSyncError: "write sriov_numvfs: cannot allocate memory"': InProgress}
  add: "{apiVersion: v1, kind: Node, metadata: {name: n1}, spec: {unschedulable: true}}"
  logs:
  - namespace: sriov
    pod: sriov-network-operator-a
    container: operator
    text: |
      2024-05-01T11:40:00Z error when evicting pods/"db-0" -n "app" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
      2024-05-01T11:50:00Z error when evicting pods/"db-0" -n "app" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
      2024-05-01T11:59:00Z error when evicting pods/"db-0" -n "app" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
  fires: {subject: SriovNetworkNodeState sriov/n1, variant: drain, says: [db-0], alone: true}
