objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: ledger, namespace: shop, labels: {app: ledger, tier: back}, creationTimestamp: "2024-05-01T08:00:00Z"}
  spec:
    nodeName: n1
    containers:
    - {name: main, ports: [{containerPort: 7000}], readinessProbe: {httpGet: {port: 7000}}}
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
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata: {name: books, namespace: shop}
  spec: {to: {kind: Service, name: ledger}, port: {targetPort: api}, tls: {termination: edge}}
  status: {ingress: [{conditions: [{type: Admitted, status: "True"}]}]}
listed: [Pod/shop, Service/shop]
tests:
- name: the port's name
  healthy: true
- name: the number on the pod
  edit: {"targetPort: api": "targetPort: 7000"}
  healthy: true
- name: the Service's own number
  edit: {"targetPort: api": "targetPort: 80"}
  fires: {subject: Route shop/books, severity: error, says: [targetPort is 80, 7000 (api)]}
- name: no router admits it
  edit: {"targetPort: api": "targetPort: 80", "type: Admitted": "type: Other"}
  fires: {subject: Route shop/books, lead: wiring}
- name: a misspelt Service
  edit: {"Service, name: ledger": "Service, name: leger"}
  fires: {subject: Route shop/books, severity: error, says: [nearest is ledger]}
- name: TLS to a plain port
  edit: {"termination: edge": "termination: reencrypt"}
  fires: {subject: Route shop/books, says: [reencrypt, over HTTP]}
- name: an Ingress with a port that the Service lacks
  add: |
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: front, namespace: shop}
    spec: {rules: [{http: {paths: [{backend: {service: {name: ledger, port: {number: 8080}}}}]}}]}
    status: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}
  fires: {subject: Ingress shop/front, severity: error, says: [port 8080, only 80 (api)]}
- name: an Ingress of an unknown class, beside one that is served
  objects: |
    {apiVersion: networking.k8s.io/v1, kind: IngressClass, metadata: {name: public}}
    ---
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: till, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z"}
    spec: {ingressClassName: edge}
    ---
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: wiki, namespace: shop}
    spec: {ingressClassName: public}
    status: {loadBalancer: {ingress: [{ip: 192.0.2.7}]}}
  fires: {subject: Ingress shop/till, variant: no-controller, says: [the classes are public]}
