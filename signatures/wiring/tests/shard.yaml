objects: |
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata: {name: till, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", labels: {zone: inner}}
  spec: {host: till.inside.example.com, to: {kind: Service, name: till}}
  ---
  apiVersion: operator.openshift.io/v1
  kind: IngressController
  metadata: {name: inside, namespace: openshift-ingress-operator}
  spec: {domain: inside.example.com, routeSelector: {matchLabels: {zone: inside}}}
tests:
- name: the label differs
  fires: {subject: Route shop/till, says: [zone=inside, No router]}
- name: it matches
  edit: {"zone: inner": "zone: inside"}
  quiet: true
