objects: |
  apiVersion: route.openshift.io/v1
  kind: Route
  metadata: {name: till, namespace: shop}
  spec: {to: {name: blue, weight: 0}, alternateBackends: [{name: green, weight: 0}]}
tests:
- name: both are drained
  fires: {subject: Route shop/till, lead: wiring}
- name: one takes all
  edit: {"green, weight: 0": "green, weight: 100"}
  quiet: true
