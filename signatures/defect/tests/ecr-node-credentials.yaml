objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.14.0}}
  ---
  apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata: {name: cluster}
  status: {controlPlaneTopology: HighlyAvailable, platformStatus: {type: AWS}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: cart-1, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z"}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]
    containerStatuses:
    - name: cart
      state: {waiting: {reason: ErrImagePull, message: 'reading manifest 1 in 123456789012.dkr.ecr.eu-west-1.amazonaws.com/cart: authentication required'}}
tests:
- name: names the fix
  fires: {subject: Pod shop/cart-1, state: suspected, severity: warning, says: [fixed in 4.14.11]}
- name: another trouble
  edit: {"authentication required": "manifest unknown"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.14.0": "version: 4.14.11"}
  quiet: true
