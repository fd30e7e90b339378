objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: ledger, namespace: shop, labels: {app: ledger, tier: back}, creationTimestamp: "2024-05-01T08:00:00Z"}
  spec:
    nodeName: n1
    containers:
    - {name: main, ports: [{containerPort: 7000}], readinessProbe: {tcpSocket: {port: 7000}}}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T08:00:00Z"}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, labels: {app: web}, creationTimestamp: "2024-05-01T08:00:00Z"}
  spec:
    nodeName: n1
    containers:
    - {name: main, env: [{name: LEDGER_ADDR, value: "ledger:7000"}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T08:00:00Z"}]
  ---
  apiVersion: v1
  kind: ResourceQuota
  metadata: {name: counts, namespace: shop}
  status: {hard: {services: "4"}, used: {services: "4"}}
listed: [Pod/shop, Service/shop, PersistentVolumeClaim/shop]
logs:
- {namespace: shop, pod: web, container: main, text: "2024-05-01T11:59:30Z ERROR dial tcp: lookup ledger on 172.30.0.10:53: no such host"}
tests:
- name: a Service that a client dials
  fires: {subject: ResourceQuota shop/counts, severity: error, alone: true, says: [Service ledger, services=4]}
- name: the quota has room
  edit: {'used: {services: "4"}': 'used: {services: "3"}'}
  quiet: true
- name: nobody dials it
  edit: {"ledger:7000": ""}
  logs: []
  fires: {subject: ResourceQuota shop/counts, lead: wiring}
- name: a claim
  edit: {"{services:": "{persistentvolumeclaims:", "ledger:7000": ""}
  logs: []
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: store, namespace: shop, creationTimestamp: "2024-05-01T11:58:00Z"}
    spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: books}}]}
    status:
      phase: Pending
      conditions: [{type: PodScheduled, status: "False", message: '0/3 nodes are available: persistentvolumeclaim "books" not found.'}]
  fires: {subject: ResourceQuota shop/counts, state: active, alone: true, says: [claim books]}
