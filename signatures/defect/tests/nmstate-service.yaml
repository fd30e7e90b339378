objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.19.8}}
  ---
  apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata: {name: cluster}
  status: {controlPlaneTopology: HighlyAvailable, platformStatus: {type: BareMetal}}
tests:
- name: exposed
  fires: {subject: ClusterVersion version, severity: info, says: [fixed in 4.19.14]}
- name: another configuration
  edit: {"BareMetal": "AWS"}
  quiet: true
- name: the fixed release
  edit: {"version: 4.19.8": "version: 4.19.14"}
  quiet: true
