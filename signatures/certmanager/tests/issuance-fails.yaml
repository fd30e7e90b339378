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
- name: the self check gets a wrong answer
  fires: {subject: Challenge shop/web-1-7-9, says: ["503", solver pod], alone: true}
- name: a rate limit
  edit: {"Waiting for HTTP-01 challenge propagation: wrong status code 503": "429 urn:ietf:params:acme:error:rateLimited"}
  fires: {subject: Challenge shop/web-1-7-9, says: [rate limit], alone: true}
- name: the issuer explains the chain
  add: |
    apiVersion: cert-manager.io/v1
    kind: ClusterIssuer
    metadata: {name: acme, creationTimestamp: "2024-05-01T11:00:00Z"}
    status: {conditions: [{type: Ready, status: "False", message: "Failed to register ACME account: invalidContact"}]}
  fires: {subject: ClusterIssuer acme, says: [invalidContact], alone: true}
- name: an attempt that is history
  edit: {'"False"': '"True"'}
  healthy: true
- name: each link repeats the reason
  edit: {"Waiting for HTTP-01 challenge propagation: wrong status code 503": rateLimited, Waiting on certificate issuance from order: rateLimited, Issuing certificate as Secret does not exist: rateLimited}
  fires: {subject: Challenge shop/web-1-7-9, alone: true}
- name: a missing issuer
  objects: |
    apiVersion: cert-manager.io/v1
    kind: CertificateRequest
    metadata: {name: web-1, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z"}
    spec: {issuerRef: {name: acme}}
    status: {conditions: [{type: Ready, status: "False", message: 'Referenced "Issuer" not found'}]}
  fires: {subject: CertificateRequest shop/web-1, says: [Issuer shop/acme, does not exist]}
- name: a webhook solver that is not installed
  edit:
    "dnsName: web.example.com,": "dnsName: web.example.com, solver: {dns01: {webhook: {groupName: acme.example.com}}},"
    "Waiting for HTTP-01 challenge propagation: wrong status code 503": the server could not find the requested resource (post dns.acme.example.com)
  fires: {subject: Challenge shop/web-1-7-9, says: [groupName], alone: true}
- name: a renewal that fails while the certificate still serves
  edit: {'status: {conditions: [{type: Ready, status: "False",': 'status: {notAfter: "2024-05-28T00:00:00Z", renewalTime: "2024-04-28T00:00:00Z", conditions: [{type: Ready, status: "True"}, {type: Issuing, status: "True",'}
  fires: {subject: Challenge shop/web-1-7-9, severity: warning, alone: true}
