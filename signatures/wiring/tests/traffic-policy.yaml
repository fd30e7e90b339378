objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", labels: {app: till}}
  spec: {nodeName: east, containers: [{name: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: stats-0, namespace: shop, labels: {app: stats}}
  spec: {nodeName: west, containers: [{name: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: stats, namespace: shop}
  spec: {clusterIP: 172.30.0.9, internalTrafficPolicy: Local, selector: {app: stats}, ports: [{port: 8125}]}
listed: [Pod/shop]
logs:
- namespace: shop
  pod: till-0
  container: app
  text: |
    2024-05-01T11:59:00Z WARN dial tcp 172.30.0.9:8125: connect: connection refused
tests:
- name: the caller's node has no pod
  fires: {subject: Service shop/stats, says: [no pod on east]}
- name: it has one
  edit: {"nodeName: west": "nodeName: east"}
  quiet: true
