objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.15.0}, history: [{version: 4.15.0, state: Completed}, {version: 4.6.9, state: Completed}]}
  ---
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: kube-apiserver}
  status:
    conditions:
    - {type: Degraded, status: "True", lastTransitionTime: "2024-05-01T10:00:00Z", message: 'Get "https://api-int.shop.example:6443/version": x509: certificate signed by unknown authority'}
tests:
- name: names the fix
  fires: {subject: ClusterOperator kube-apiserver, state: suspected, severity: warning, says: [fixed in 4.15.10]}
- name: another trouble
  edit: {"api-int.": "oauth."}
  quiet: true
- name: the fixed release
  edit: {"version: 4.15.0": "version: 4.15.10"}
  quiet: true
