objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.22.0}}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: worker-1, labels: {kubernetes.io/arch: s390x}}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T10:00:00Z"}]}
  ---
  apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata: {name: cart, namespace: shop}
  status: {conditions: [{type: ScalingActive, status: "False", reason: FailedGetResourceMetric, lastTransitionTime: "2024-05-01T10:00:00Z", message: no metrics returned from resource metrics API}]}
tests:
- name: names the fix
  fires: {subject: HorizontalPodAutoscaler shop/cart, state: suspected, severity: warning, says: [fixed in 4.22.6]}
- name: another trouble
  edit: {"no metrics returned from resource metrics API": "missing request for cpu"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.22.0": "version: 4.22.6"}
  quiet: true
