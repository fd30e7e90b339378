objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.18.24}}
tests:
- name: exposed
  fires: {subject: ClusterVersion version, severity: info, says: [fixed in 4.18.27]}
- name: the fixed release
  edit: {"version: 4.18.24": "version: 4.18.27"}
  quiet: true
