objects: |
  apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata: {name: till, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {parentRefs: [{name: front}], rules: [{backendRefs: [{name: ledger, namespace: books, port: 80}]}]}
  status: {parents: [{conditions: [{type: ResolvedRefs, status: "False", reason: RefNotPermitted, lastTransitionTime: "2024-05-01T10:00:00Z"}]}]}
tests:
- name: no grant
  fires: {subject: HTTPRoute shop/till, says: [books/ledger, ReferenceGrant]}
- name: the Gateway is in another namespace
  edit: {"status: {parents": "note: {parents"}
  add: |
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: front, namespace: edge}
  fires: {subject: HTTPRoute shop/till, says: [edge/front]}
- name: resolved
  edit: {'"False"': '"True"'}
  quiet: true
