objects: |
  {apiVersion: sriovnetwork.openshift.io/v1, kind: SriovNetworkNodePolicy, metadata: {name: fast, namespace: sriov, creationTimestamp: "2024-05-01T10:00:00Z"},
    spec: {resourceName: fast, numVfs: 4, nodeSelector: {rack: a}, nicSelector: {pfNames: [eno9]}}}
  ---
  {apiVersion: sriovnetwork.openshift.io/v1, kind: SriovNetworkNodeState, metadata: {name: n1, namespace: sriov}, spec: {},
    status: {syncStatus: Succeeded, interfaces: [{name: eno2, vendor: "8086", deviceID: 158b, pciAddress: "0000:3b:00.0"}]}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n1, labels: {rack: a}}, status: {allocatable: {cpu: "4"}}}
listed: [Node]
tests:
- {name: no such NIC, fires: {subject: SriovNetworkNodePolicy sriov/fast, variant: no-nic, says: [eno9, eno2]}}
- {name: no node, edit: {"labels: {rack: a}": "labels: {rack: b}"}, fires: {subject: SriovNetworkNodePolicy sriov/fast, variant: unused}}
- {name: not advertised, edit: {"spec: {},": "spec: {interfaces: [{vfGroups: [{resourceName: fast}]}]},"}, fires: {subject: SriovNetworkNodePolicy sriov/fast, says: [device plugin]}}
- {name: offered, edit: {cpu: openshift.io/fast}, quiet: true}
- {name: under way, edit: {Succeeded: InProgress}, quiet: true}
- name: all are taken
  edit: {'cpu: "4"': 'openshift.io/fast: "1"'}
  add: |
    {apiVersion: v1, kind: Pod, metadata: {name: a, namespace: app}, spec: {containers: [{name: c, resources: {requests: {openshift.io/fast: "1"}}}]}, status: {phase: Running}}
    ---
    {apiVersion: v1, kind: Pod, metadata: {name: b, namespace: app, creationTimestamp: "2024-05-01T10:00:00Z"}, spec: {containers: [{name: c, resources: {requests: {openshift.io/fast: "1"}}}]},
      status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: 1 Insufficient openshift.io/fast.}]}}
  fires: {subject: SriovNetworkNodePolicy sriov/fast, variant: exhausted, says: [gives 1 of]}
