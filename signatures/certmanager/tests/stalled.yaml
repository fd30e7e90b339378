objects: |
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: web, namespace: shop, creationTimestamp: "2024-05-01T08:00:00Z"}
  spec: {secretName: web-tls, issuerRef: {kind: ClusterIssuer, name: acme}}
  status: {conditions: [{type: Ready, status: "False", message: Issuing certificate as Secret does not exist, lastTransitionTime: "2024-05-01T08:00:00Z"}]}
  ---
  apiVersion: cert-manager.io/v1
  kind: CertificateRequest
  metadata: {name: web-1, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", ownerReferences: [{apiVersion: cert-manager.io/v1, kind: Certificate, name: web, controller: true}]}
  spec: {issuerRef: {kind: ClusterIssuer, name: acme}}
  status: {conditions: [{type: Ready, status: Unknown, message: Waiting on certificate issuance from order}]}
  ---
  apiVersion: acme.cert-manager.io/v1
  kind: Order
  metadata: {name: web-1-7, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", ownerReferences: [{apiVersion: cert-manager.io/v1, kind: CertificateRequest, name: web-1, controller: true}]}
  spec: {issuerRef: {kind: ClusterIssuer, name: acme}}
  status: {state: pending}
  ---
  apiVersion: acme.cert-manager.io/v1
  kind: Challenge
  metadata: {name: web-1-7-9, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", ownerReferences: [{apiVersion: acme.cert-manager.io/v1, kind: Order, name: web-1-7, controller: true}]}
  spec: {dnsName: web.example.com, issuerRef: {kind: ClusterIssuer, name: acme}}
  status: {state: pending, reason: "Waiting for HTTP-01 challenge propagation: wrong status code 503"}
tests:
- name: an unknown reason is quoted at the end of the chain
  edit: {"Waiting for HTTP-01 challenge propagation: wrong status code 503": the moon is full}
  fires: {subject: Challenge shop/web-1-7-9, says: [the moon is full], alone: true}
- name: a first issuance under way
  edit: {"T10:00": "T11:58", "T08:00": "T11:58"}
  quiet: true
- name: an attempt that is history
  edit: {'"False"': '"True"', "state: pending": "state: invalid"}
  healthy: true
- name: a renewal that never began
  objects: |
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: web, namespace: shop}
    spec: {secretName: web-tls, issuerRef: {name: ca}}
    status: {notAfter: "2024-05-28T00:00:00Z", renewalTime: "2024-04-28T00:00:00Z", conditions: [{type: Ready, status: "True"}]}
  fires: {subject: Certificate shop/web, severity: warning, says: [overdue]}
- name: a renewal under way
  objects: |
    apiVersion: cert-manager.io/v1
    kind: Certificate
    metadata: {name: web, namespace: shop}
    spec: {secretName: web-tls, issuerRef: {name: ca}}
    status: {notAfter: "2024-05-31T00:00:00Z", conditions: [{type: Ready, status: "True"}, {type: Issuing, status: "True", lastTransitionTime: "2024-05-01T11:50:00Z"}]}
  healthy: true
