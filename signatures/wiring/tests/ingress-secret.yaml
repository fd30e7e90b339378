objects: |
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: till, namespace: shop}
  spec: {tls: [{hosts: [till.example.com], secretName: till-tls}]}
  ---
  apiVersion: v1
  kind: Secret
  metadata: {name: till-cert, namespace: shop}
listed: [Secret/shop]
tests:
- name: another name
  fires: {subject: Ingress shop/till, lead: wiring, says: [till-tls]}
- name: it exists
  edit: {till-cert: till-tls}
  quiet: true
