objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.20.0}}
  ---
  apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata: {name: cluster}
  status: {controlPlaneTopology: HighlyAvailable, platformStatus: {type: AWS}}
  ---
  apiVersion: config.openshift.io/v1
  kind: Image
  metadata: {name: cluster}
  spec: {registrySources: {allowedRegistries: [quay.io]}}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: worker-1, labels: {}, annotations: {machineconfiguration.openshift.io/state: Degraded, machineconfiguration.openshift.io/reason: 'failed to update OS from local storage: Running image containers-storage:quay.io/os is rejected by policy'}}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T10:00:00Z"}]}
tests:
- name: names the fix
  fires: {subject: Node worker-1, severity: error, says: [fixed in 4.20.1]}
- name: another trouble
  edit: {"is rejected by policy": "is damaged"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.20.0": "version: 4.20.1"}
  quiet: true
