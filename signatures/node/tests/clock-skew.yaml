objects: |
  apiVersion: v1
  kind: Node
  metadata: {name: a}
  status: {conditions: [{type: Ready, status: "True"}]} # a
  ---
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: a, namespace: kube-node-lease}
  spec: {renewTime: "2024-05-01T11:59:55.000000Z"}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: b}
  status: {conditions: [{type: Ready, status: "True"}]} # b
  ---
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: b, namespace: kube-node-lease}
  spec: {renewTime: "2024-05-01T11:59:51.000000Z"}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: c}
  status: {conditions: [{type: Ready, status: "True"}]} # c
  ---
  apiVersion: coordination.k8s.io/v1
  kind: Lease
  metadata: {name: c, namespace: kube-node-lease}
  spec: {renewTime: "2024-05-01T11:52:53.000000Z"}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, labels: {app: till}}
  spec: {nodeName: c, containers: [{name: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
logs:
- namespace: shop
  pod: till-0
  container: app
  text: |
    2024-05-01T11:59:00Z ERROR rejected: token used before issued
tests:
- name: tokens fail there
  fires: {subject: Node c, severity: error, says: [6m58s behind]}
- name: nothing suffers yet
  edit: {token used before issued: out of paper}
  fires: {severity: warning}
- name: the node is down
  edit: {'"True"}]} # c': 'Unknown}]}'}
  quiet: true
