objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.15.0}}
  ---
  apiVersion: imageregistry.operator.openshift.io/v1
  kind: Config
  metadata: {name: cluster}
  spec: {managementState: Removed}
tests:
- name: exposed
  fires: {subject: ClusterVersion version, severity: info, says: [fixed in 4.15.15]}
- name: another configuration
  edit: {"Removed": "Managed"}
  quiet: true
- name: the fixed release
  edit: {"version: 4.15.0": "version: 4.15.15"}
  quiet: true
