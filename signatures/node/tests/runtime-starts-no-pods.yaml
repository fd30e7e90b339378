objects: |
  apiVersion: v1
  kind: Node
  metadata: {name: birch-1}
  status: {conditions: [{type: Ready, status: "True"}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {nodeName: birch-1}
  status: {phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: ContainerCreating}}}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: oven-0, namespace: bakery, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {nodeName: "birch-1"}
  status: {phase: Pending, containerStatuses: [{name: app, state: {waiting: {reason: ContainerCreating}}}]}
  ---
  apiVersion: v1
  kind: Event
  metadata: {name: a, namespace: shop}
  involvedObject: {apiVersion: v1, kind: Pod, name: till-0, namespace: shop}
  type: Warning
  reason: FailedCreatePodSandBox
  lastTimestamp: "2024-05-01T11:58:00Z"
  message: "Failed to create pod sandbox: error reserving pod name k8s_till-0: name is reserved"
  ---
  apiVersion: v1
  kind: Event
  metadata: {name: b, namespace: bakery}
  involvedObject: {apiVersion: v1, kind: Pod, name: oven-0, namespace: bakery}
  type: Warning
  reason: FailedCreatePodSandBox
  lastTimestamp: "2024-05-01T11:58:00Z"
  message: "Failed to create pod sandbox: error reserving pod name k8s_oven-0: name is reserved"
tests:
- name: unrelated pods fail alike
  fires: {subject: Node birch-1, says: [name is reserved, shop/till-0], alone: true}
- name: lost layers
  edit: {name is reserved: layer not known}
  fires: {variant: corrupt-storage, says: [crictl rmp -fa, oc adm uncordon birch-1], alone: true}
- name: on two nodes
  edit: {'"birch-1"': birch-2}
  quiet: true
- name: the pod network
  edit: {error reserving pod name: failed to create pod network sandbox}
  quiet: true
