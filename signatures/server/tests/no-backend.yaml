objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: web-0, namespace: shop, labels: {app: web}, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {containers: [{name: main}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T11:30:00Z"}]}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: orders, namespace: shop}
  spec: {clusterIP: 172.30.0.5, selector: {app: orders}, ports: [{port: 8080}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: orders-0, namespace: shop, labels: {app: orders}, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {containers: [{name: main}]}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:30:00Z"}]}
logs:
- namespace: shop
  pod: web-0
  container: main
  text: |
    2024-05-01T11:50:00Z ERROR dial tcp 172.30.0.5:8080: connect: connection refused
    2024-05-01T11:54:00Z ERROR dial tcp 172.30.0.5:8080: connect: connection refused
    2024-05-01T11:58:00Z ERROR dial tcp 172.30.0.5:8080: connect: connection refused
tests:
- name: a Ready client is refused
  fires: {subject: Service shop/orders, says: [web-0, connection refused]}
- name: its pod is ready
  edit: {'"False"': '"True"'}
  quiet: true
