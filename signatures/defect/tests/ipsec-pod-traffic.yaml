objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.15.0}}
  ---
  apiVersion: operator.openshift.io/v1
  kind: Network
  metadata: {name: cluster}
  spec: {defaultNetwork: {ovnKubernetesConfig: {ipsecConfig: {mode: Full}}}}
tests:
- name: exposed
  fires: {subject: ClusterVersion version, severity: info, says: [fixed in 4.15.42]}
- name: another configuration
  edit: {"Full": "Disabled"}
  quiet: true
- name: the fixed release
  edit: {"version: 4.15.0": "version: 4.15.42"}
  quiet: true
