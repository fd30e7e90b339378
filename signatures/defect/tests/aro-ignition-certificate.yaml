objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.19.0}}
  ---
  apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata: {name: cluster}
  status: {controlPlaneTopology: HighlyAvailable, platformStatus: {type: Azure}}
  ---
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: aro}
  ---
  apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata: {name: worker-1, namespace: openshift-machine-api, creationTimestamp: "2024-05-01T10:00:00Z"}
  status: {phase: Provisioned}
tests:
- name: names the fix
  fires: {subject: Machine openshift-machine-api/worker-1, state: suspected, severity: warning, says: [fixed in 4.19.8]}
- name: another trouble
  edit: {"phase: Provisioned": "phase: Running"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.19.0": "version: 4.19.8"}
  quiet: true
