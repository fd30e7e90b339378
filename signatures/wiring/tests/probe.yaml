objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: ledger, namespace: shop, labels: {app: ledger}, creationTimestamp: "2024-05-01T11:59:15Z"}
  spec:
    nodeName: n1
    containers:
    - {name: main, ports: [{containerPort: 7000}], livenessProbe: {grpc: {port: 7000}}, readinessProbe: {httpGet: {port: 7100}}}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:59:15Z"}]
    containerStatuses: [{name: main, ready: false, restartCount: 0, state: {running: {startedAt: "2024-05-01T11:59:15Z"}}}]
  ---
  apiVersion: v1
  kind: Event
  metadata: {name: e1, namespace: shop}
  involvedObject: {kind: Pod, namespace: shop, name: ledger}
  type: Warning
  reason: Unhealthy
  count: 4
  lastTimestamp: "2024-05-01T11:59:55Z"
  message: 'Readiness probe failed: dial tcp 10.128.0.5:7100: connect: connection refused'
tests:
- name: another probe passes on the declared port
  fires: {subject: Pod shop/ledger, alone: true, says: [readiness, port 7100, only 7000]}
- name: the log says where it listens
  edit: {"livenessProbe: {grpc: {port: 7000}}, ": ""}
  logs:
  - {namespace: shop, pod: ledger, container: main, text: "2024-05-01T11:59:30Z Tomcat started on port(s): 7000 (http)"}
  fires: {subject: Pod shop/ledger, says: [listens on 7000]}
- name: nothing shows that it serves any port yet
  edit: {"livenessProbe: {grpc: {port: 7000}}, ": ""}
  quiet: true
- name: a slow start on the right port
  edit: {"7100": "7000", "livenessProbe: {grpc: {port: 7000}}, ": "", "T11:59:15Z": "T11:58:00Z"}
  logs:
  - {namespace: shop, pod: ledger, container: main, text: "2024-05-01T11:59:40Z INFO Initializing the connection pool"}
  healthy: true
- name: HTTP to a gRPC port
  edit: {"port: 7100": "port: 7000", "dial tcp 10.128.0.5:7100: connect: connection refused": malformed HTTP response}
  fires: {subject: Pod shop/ledger, says: [speaks HTTP, gRPC]}
- name: the server hangs up on it, and answers the other probe
  edit: {"port: 7100": "port: 7000", "dial tcp 10.128.0.5:7100: connect: connection refused": EOF}
  fires: {subject: Pod shop/ledger, says: [wrong protocol]}
- name: the server says that it is not ready
  edit: {"dial tcp 10.128.0.5:7100: connect: connection refused": "HTTP probe failed with statuscode: 503"}
  quiet: true
- name: it has passed since
  edit: {"ready: false": "ready: true"}
  quiet: true
- name: gives the patch for a Deployment
  edit: {'metadata: {name: ledger,': 'metadata: {ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: ledger}], name: ledger,'}
  fires: {says: [oc patch deployment/ledger, '"readinessProbe":{', '{"port":7000}']}
