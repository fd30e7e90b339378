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
    - {name: main, env: [{name: LEDGER_ADDR, value: "ledger:80"}]}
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
    ports: [{name: api, port: 80, protocol: TCP, targetPort: 7000}]
  ---
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: guard, namespace: shop}
  spec:
    podSelector: {matchLabels: {app: ledger}}
    ingress: [{from: [{podSelector: {matchLabels: {app: web}}}], ports: [{port: 80}]}]
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: dns-1, namespace: openshift-dns, labels: {dns: default}, creationTimestamp: "2024-05-01T08:00:00Z"}
  spec:
    nodeName: n1
    containers:
    - {name: main, ports: [{name: dns, containerPort: 5353, protocol: UDP}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T08:00:00Z"}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: dns-default, namespace: openshift-dns, creationTimestamp: "2024-05-01T07:00:00Z"}
  spec:
    clusterIP: 172.30.0.10
    selector: {dns: default}
    ports: [{port: 53, protocol: UDP, targetPort: dns}]
listed: [Pod/shop, Service/shop, NetworkPolicy/shop]
logs:
- {namespace: shop, pod: web, container: main, text: "2024-05-01T11:59:30Z ERROR dial tcp 172.30.0.7:80: i/o timeout"}
tests:
- name: it allows the Service's port in place of the pod's
  fires: {subject: NetworkPolicy shop/guard, severity: error, says: [ingress from web, port 7000, allows port 80]}
- name: it allows the pod's port
  edit: {"[{port: 80}]": "[{port: 7000}]"}
  quiet: true
- name: it allows a range
  edit: {"[{port: 80}]": "[{port: 80, endPort: 8000}]"}
  quiet: true
- name: it admits other pods
  edit: {"[{port: 80}]": "[{port: 7000}]", "matchLabels: {app: web}": "matchLabels: {app: admin}"}
  fires: NetworkPolicy shop/guard
- name: another policy admits the client
  add: |
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: neighbours, namespace: shop}
    spec: {podSelector: {}, ingress: [{from: [{podSelector: {}}]}]}
  quiet: true
- name: nobody is seen to suffer
  logs: []
  fires: {subject: NetworkPolicy shop/guard, lead: wiring}
- name: egress to the port of the DNS Service
  edit: {"[{port: 80}]": "[{port: 7000}]", "dial tcp 172.30.0.7:80:": "dial tcp: lookup ledger:"}
  add: |
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: out, namespace: shop}
    spec: {podSelector: {}, policyTypes: [Egress], egress: [{ports: [{port: 53, protocol: UDP}]}, {to: [{podSelector: {}}]}]}
  fires: {subject: NetworkPolicy shop/out, severity: error, says: [cluster DNS, port 5353]}
