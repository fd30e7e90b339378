objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.18.1}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: cart-1, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z"}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]
    containerStatuses:
    - name: cart
      state: {waiting: {reason: ErrImagePull, message: 'copying image: partial pull of blob sha256:0a1b: decompressing zstd:chunked layer failed'}}
tests:
- name: names the fix
  fires: {subject: Pod shop/cart-1, state: suspected, severity: warning, says: [fixed in 4.18.7]}
- name: another trouble
  edit: {"partial pull of blob sha256:0a1b: decompressing zstd:chunked layer failed": "manifest unknown"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.18.1": "version: 4.18.7"}
  quiet: true
