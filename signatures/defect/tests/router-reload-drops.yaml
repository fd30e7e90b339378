objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.14.0}}
tests:
- name: exposed
  fires: {subject: ClusterVersion version, severity: info, says: [fixed in 4.14.23]}
- name: the fixed release
  edit: {"version: 4.14.0": "version: 4.14.23"}
  quiet: true
