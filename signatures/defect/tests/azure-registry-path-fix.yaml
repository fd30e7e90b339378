objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.15.0}}
  ---
  apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata: {name: cluster}
  status: {controlPlaneTopology: HighlyAvailable, platformStatus: {type: Azure}}
  ---
  apiVersion: imageregistry.operator.openshift.io/v1
  kind: Config
  metadata: {name: cluster}
  spec: {storage: {managementState: Unmanaged, azure: {container: images}}}
  ---
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: image-registry}
  status:
    conditions:
    - {type: Degraded, status: "True", lastTransitionTime: "2024-05-01T10:00:00Z", message: 'AzurePathFixControllerDegraded: Migration failed'}
tests:
- name: names the fix
  fires: {subject: ClusterOperator image-registry, severity: error, says: [fixed in 4.15.9]}
- name: another trouble
  edit: {"AzurePathFixController": "ImagePruner"}
  quiet: true
- name: the fixed release
  edit: {"version: 4.15.0": "version: 4.15.9"}
  quiet: true
