objects: |
  {apiVersion: v1, kind: Service, metadata: {name: db, namespace: app, creationTimestamp: "2024-05-01T10:00:00Z"}, spec: {type: LoadBalancer}, status: {loadBalancer: {}}}
  ---
  {apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: edge, namespace: metallb-system}, spec: {addresses: [192.0.2.8/32], autoAssign: true}}
  ---
  {apiVersion: v1, kind: Event, metadata: {name: e, namespace: app}, type: Warning, reason: AllocationFailed, lastTimestamp: "2024-05-01T11:58:00Z",
    involvedObject: {apiVersion: v1, kind: Service, name: db, namespace: app}, message: 'Failed to allocate IP for "app/db": no available IPs'}
tests:
- {name: exhausted, fires: {subject: Service app/db, says: [192.0.2.8/32], alone: true}}
- {name: on request only, edit: {"autoAssign: true": "autoAssign: false"}, fires: {subject: Service app/db, variant: manual}}
- {name: outside the pools, edit: {no available IPs: 192.0.2.9 is not allowed in config}, fires: {subject: Service app/db, variant: bad-request}}
- {name: assigned since, edit: {"loadBalancer: {}": "loadBalancer: {ingress: [{ip: 192.0.2.8}]}"}, quiet: true}
