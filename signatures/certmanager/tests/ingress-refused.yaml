objects: |
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {name: web, namespace: shop, annotations: {cert-manager.io/cluster-issuer: acme}}
  spec: {tls: [{hosts: [web.example.com]}]}
tests:
- {name: no secretName, fires: {subject: Ingress shop/web, says: [secretName]}}
- {name: complete, edit: {"{hosts": "{secretName: tls, hosts"}, quiet: true}
