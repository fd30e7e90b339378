objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.19.0}, history: [{version: 4.19.0, state: Completed}, {version: 4.2.9, state: Completed}]}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: worker-1, labels: {}, annotations: {machineconfiguration.openshift.io/state: Degraded, machineconfiguration.openshift.io/reason: 'ostree-finalize-staged.service failed: grub2-mkconfig: Child process exited with code 1'}}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T10:00:00Z"}]}
tests:
- name: names the fix
  fires: {subject: Node worker-1, severity: error, says: [fixed in 4.19.5]}
- name: another trouble
  edit: {"grub2-mkconfig": "rpm"}
  quiet: true
- name: the fixed release
  edit: {"version: 4.19.0": "version: 4.19.5"}
  quiet: true
