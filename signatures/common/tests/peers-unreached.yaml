objects: |
  {apiVersion: v1, kind: Node, metadata: {name: n1}, status: {nodeInfo: {kernelVersion: 5.14.9}, conditions: [{type: Ready, status: "True"}]}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n2}, status: {nodeInfo: {kernelVersion: 5.14.9}, conditions: [{type: Ready, status: "True"}]}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n3}, status: {nodeInfo: {kernelVersion: 5.14.2}, conditions: [{type: Ready, status: "True"}]}}
  ---
  {apiVersion: v1, kind: Node, metadata: {name: n4}, status: {nodeInfo: {kernelVersion: 5.14.2}, conditions: [{type: Ready, status: "True"}]}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: store-1, namespace: shop, creationTimestamp: "2024-05-01T11:10:00Z", ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: store}]}
  spec: {nodeName: n1, containers: [{name: store, image: store}]}
  status: {phase: Running, podIP: 10.0.1.5, conditions: [{type: Ready, status: "True"}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: store-2, namespace: shop, creationTimestamp: "2024-05-01T11:10:00Z", ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: store}]}
  spec: {nodeName: n2, containers: [{name: store, image: store}]}
  status: {phase: Running, podIP: 10.0.2.5, conditions: [{type: Ready, status: "True"}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: store-3, namespace: shop, creationTimestamp: "2024-05-01T11:10:00Z", ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: store}]}
  spec: {nodeName: n3, containers: [{name: store, image: store}]}
  status: {phase: Running, podIP: 10.0.3.5, conditions: [{type: Ready, status: "True"}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: store-4, namespace: shop, creationTimestamp: "2024-05-01T11:10:00Z", ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: store}]}
  spec: {nodeName: n4, containers: [{name: store, image: store}]}
  status: {phase: Running, podIP: 10.0.4.5, conditions: [{type: Ready, status: "True"}]}
logs:
- namespace: shop
  pod: store-3
  container: store
  text: |
    2024-05-01T11:00:00Z dial tcp 10.0.1.5:7000: i/o timeout
    2024-05-01T11:58:00Z dial tcp 10.0.1.5:7000: i/o timeout
- namespace: shop
  pod: store-4
  container: store
  text: |
    2024-05-01T11:00:00Z dial tcp 10.0.2.5:7000: i/o timeout
    2024-05-01T11:58:00Z dial tcp 10.0.2.5:7000: i/o timeout
tests:
- name: names what the nodes of the silent peers share
  fires: {subject: Node n1, says: [store-1 and store-2, kernel 5.14.9]}
- name: the nodes are alike
  edit: {5.14.9: 5.14.2}
  quiet: true
- name: the complaints have ended
  edit: {"T11:58": "T11:20"}
  quiet: true
- name: volumes that those pods serve fold under it
  add: |
    {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: block}, provisioner: csi.example.com, parameters: {clusterID: shop}}
    ---
    {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: db, creationTimestamp: "2024-05-01T11:10:00Z"}, spec: {storageClassName: block}, status: {phase: Pending}}
  fires: {subject: Node n1, alone: true}
- name: only one of the complainers is on another node
  edit: {"nodeName: n4": "nodeName: n3"}
  quiet: true
