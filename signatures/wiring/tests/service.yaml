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
  kind: Service
  metadata: {name: ledger, namespace: shop, creationTimestamp: "2024-05-01T07:00:00Z"}
  spec:
    clusterIP: 172.30.0.7
    selector: {app: ledger}
    ports: [{name: api, port: 7000, protocol: TCP, targetPort: 7000}]
listed: [Pod/shop, Service/shop]
logs:
- {namespace: shop, pod: web, container: main, text: "2024-05-01T11:59:30Z ERROR dial tcp 172.30.0.7:7000: connect: connection refused"}
tests:
- name: all lines up, so the refusal has another cause
  quiet: true
- name: a slip in the selector's value
  edit: {"selector: {app: ledger}": "selector: {app: led_ger}"}
  fires: {subject: Service shop/ledger, severity: error, says: [app=led_ger, have app=ledger, connection refused]}
- name: a label too many
  edit: {"selector: {app: ledger}": "selector: {app: ledger, env: prod}"}
  fires: {subject: Service shop/ledger, says: [no label env]}
- name: a slip in the selector's key
  edit: {"selector: {app: ledger}": "selector: {name: ledger}"}
  fires: {subject: Service shop/ledger, says: [name=ledger, have app=ledger]}
- name: the selector is that of a standby without replicas
  edit: {"selector: {app: ledger}": "selector: {app: ledger, colour: blue}"}
  add: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: ledger-blue, namespace: shop}
    spec: {replicas: 0, template: {metadata: {labels: {app: ledger, colour: blue}}}}
  quiet: true
- name: a target port that no pod declares
  edit: {"targetPort: 7000": "targetPort: 9100"}
  fires: {subject: Service shop/ledger, severity: error, says: [targetPort 9100, only 7000]}
- name: a target port's name that no pod declares
  edit: {"targetPort: 7000": "targetPort: rpc"}
  fires: {subject: Service shop/ledger, says: [targetPort rpc]}
- name: the pod logs that it serves the undeclared port
  edit: {"targetPort: 7000": "targetPort: 9100"}
  logs:
  - {namespace: shop, pod: ledger, container: main, text: "2024-05-01T08:00:01Z Listening on 0.0.0.0:9100"}
  quiet: true
- name: the pod is set up to serve the undeclared port
  edit: {"targetPort: 7000": "targetPort: 9100", "main, ports:": "main, args: ['--metrics=:9100'], ports:"}
  quiet: true
- name: UDP to a TCP port
  edit: {"protocol: TCP": "protocol: UDP"}
  fires: {subject: Service shop/ledger, says: [protocol UDP, over TCP]}
- name: the Service's own port has slipped
  edit: {"api, port: 7000": "api, port: 7001"}
  fires: {subject: Service shop/ledger, alone: true, says: [offers port 7001, dial 7000]}
- name: a client is set up for it, but left no log
  edit: {"protocol: TCP": "protocol: UDP"}
  logs: []
  fires: {subject: Service shop/ledger, severity: warning, says: [web is set up]}
- name: nobody uses it
  edit: {"protocol: TCP": "protocol: UDP", "ledger:7000": ""}
  logs: []
  fires: {subject: Service shop/ledger, lead: wiring}
- name: the client's errors are about another server
  edit: {"protocol: TCP": "protocol: UDP", "tcp 172.30.0.7:7000": "tcp 10.9.9.9:443"}
  fires: {subject: Service shop/ledger, severity: warning}
- name: the client only warns
  edit: {"protocol: TCP": "protocol: UDP", ERROR: WARN}
  fires: {subject: Service shop/ledger, severity: error}
- name: as worded by Java
  edit: {"targetPort: 7000": "targetPort: 7001"}
  logs:
  - {namespace: shop, pod: web, container: main, text: "2024-05-01T11:59:30Z ERROR I/O error on GET request for \"http://ledger:7000/sum\": Connection refused"}
  fires: {subject: Service shop/ledger, severity: error}
- name: as worded by Apache HttpClient
  edit: {"targetPort: 7000": "targetPort: 7001"}
  logs:
  - {namespace: shop, pod: web, container: main, text: "2024-05-01T11:59:30Z ERROR Connect to ledger:7000 [ledger/172.30.0.7] failed: Connection refused"}
  fires: {subject: Service shop/ledger, severity: error}
- name: as worded by Node
  edit: {"targetPort: 7000": "targetPort: 7001"}
  logs:
  - {namespace: shop, pod: web, container: main, text: "2024-05-01T11:59:30Z ERROR connect ECONNREFUSED 172.30.0.7:7000"}
  fires: {subject: Service shop/ledger, severity: error}
- name: as worded by Python
  edit: {"targetPort: 7000": "targetPort: 7001"}
  logs:
  - {namespace: shop, pod: web, container: main, text: "2024-05-01T11:59:30Z ERROR HTTPConnectionPool(host='ledger', port=7000): Max retries exceeded (Connection refused)"}
  fires: {subject: Service shop/ledger, severity: error}
- name: as worded by Python gRPC
  edit: {"targetPort: 7000": "targetPort: 7001"}
  logs:
  - {namespace: shop, pod: web, container: main, text: "2024-05-01T11:59:30Z ERROR failed to connect to all addresses; last error: UNKNOWN: ipv4:172.30.0.7:7000: Failed to connect to remote host"}
  fires: {subject: Service shop/ledger, severity: error}
- name: as worded by .NET
  edit: {"targetPort: 7000": "targetPort: 7001"}
  logs:
  - {namespace: shop, pod: web, container: main, text: "2024-05-01T11:59:30Z ERROR HttpRequestException: Connection refused (ledger.shop.svc.cluster.local:7000)"}
  fires: {subject: Service shop/ledger, severity: error}
- name: as worded by Redis
  edit: {"targetPort: 7000": "targetPort: 7001"}
  logs:
  - {namespace: shop, pod: web, container: main, text: "2024-05-01T11:59:30Z ERROR RedisConnectionException: UnableToConnect on ledger:7000/Interactive"}
  fires: {subject: Service shop/ledger, severity: error}
- name: as worded by JDBC, which names no host
  edit: {"targetPort: 7000": "targetPort: 7001"}
  logs:
  - {namespace: shop, pod: web, container: main, text: "2024-05-01T11:59:30Z ERROR CommunicationsException: Communications link failure"}
  fires: {subject: Service shop/ledger, severity: error}
