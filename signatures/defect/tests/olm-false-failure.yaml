objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.15.0}}
  ---
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: shop.v1, namespace: operators}
  status: {phase: Failed, reason: InstallComponentFailed, message: 'install strategy failed: rolebindings.rbac.authorization.k8s.io "shop-service-auth-reader" already exists'}
tests:
- name: names the fix
  fires: {subject: ClusterServiceVersion operators/shop.v1, state: suspected, severity: warning, says: [fixed in 4.15.11]}
- name: another trouble
  edit: {"already exists": "is forbidden"}
  quiet: true
- name: the fixed release
  edit: {"version: 4.15.0": "version: 4.15.11"}
  quiet: true
