objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", labels: {app: till}}
  spec: {containers: [{name: app}], topologySpreadConstraints: [{topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]}
  status:
    phase: Pending
    conditions:
    - type: PodScheduled
      status: "False"
      reason: Unschedulable
      lastTransitionTime: "2024-05-01T10:00:00Z"
      message: "0/1 nodes are available: 1 node(s) didn't match pod topology spread constraints (missing required label)."
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: east, labels: {topology.kubernetes.io/zone: a}}
  status: {conditions: [{type: Ready, status: "True"}]}
listed: [Node]
tests:
- name: the key lacks its prefix
  fires: {subject: Pod shop/till-0, says: [they have topology.kubernetes.io/zone], alone: true}
- name: the nodes have it
  edit: {"topologyKey: zone": "topologyKey: topology.kubernetes.io/zone"}
  quiet: true
