objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.17.11}}
  ---
  apiVersion: machineconfiguration.openshift.io/v1
  kind: ContainerRuntimeConfig
  metadata: {name: pids, finalizers: [99-worker-generated-containerruntime-1]}
  ---
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: machine-config}
  status:
    conditions:
    - {type: Degraded, status: "True", lastTransitionTime: "2024-05-01T10:00:00Z", message: 'machineconfig "99-worker-generated-containerruntime-1" not found'}
listed: [MachineConfig.machineconfiguration.openshift.io]
tests:
- name: names the fix
  fires: {subject: ClusterOperator machine-config, severity: error, says: [fixed in 4.17.25]}
- name: another trouble
  edit: {"\" not found": "\" timed out"}
  quiet: true
- name: the fixed release
  edit: {"version: 4.17.11": "version: 4.17.25"}
  quiet: true
