objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.19.13}}
  ---
  apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata: {name: cluster}
  status: {controlPlaneTopology: HighlyAvailable, platformStatus: {type: BareMetal}}
  ---
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: shop.v1, namespace: operators}
  status: {phase: Succeeded}
  ---
  apiVersion: nmstate.io/v1
  kind: NodeNetworkConfigurationPolicy
  metadata: {name: vlan}
  spec: {desiredState: {ovn: {bridge-mappings: [{bridge: br1}]}}}
tests:
- name: exposed
  fires: {subject: ClusterVersion version, severity: info, says: [fixed in 4.19.19]}
- name: another configuration
  edit: {"BareMetal": "AWS"}
  quiet: true
- name: the fixed release
  edit: {"version: 4.19.13": "version: 4.19.19"}
  quiet: true
