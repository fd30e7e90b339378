objects: |
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: a, namespace: shop}
  spec: {secretName: tls, issuerRef: {name: ca}}
  status: {conditions: [{type: Ready, status: "True"}]}
  ---
  apiVersion: cert-manager.io/v1
  kind: Certificate
  metadata: {name: b, namespace: shop}
  spec: {secretName: tls, issuerRef: {name: ca}}
  status: {conditions: [{type: Ready, status: "True"}]}
tests:
- {name: one Secret, fires: {subject: Certificate shop/a, says: [shop/b], alone: true}}
- {name: another namespace, edit: {"b, namespace: shop": "b, namespace: mall"}, healthy: true}
