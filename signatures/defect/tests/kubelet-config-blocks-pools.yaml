objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.18.1}}
  ---
  apiVersion: machineconfiguration.openshift.io/v1
  kind: KubeletConfig
  metadata: {name: pods}
  ---
  apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata: {name: worker}
  status: {conditions: [{type: RenderDegraded, status: "True", lastTransitionTime: "2024-05-01T10:00:00Z", message: "status for KubeletConfig pods is being reported for 1, expecting it for 2"}]}
tests:
- name: names the fix
  fires: {subject: MachineConfigPool worker, state: suspected, severity: warning, says: [fixed in 4.18.6]}
- name: another trouble
  edit: {"status for KubeletConfig": "parsing Ignition"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.18.1": "version: 4.18.6"}
  quiet: true
