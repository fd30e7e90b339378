objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.18.6}}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: worker-1, labels: {node.openshift.io/os_id: rhel}, annotations: {machineconfiguration.openshift.io/state: Degraded, machineconfiguration.openshift.io/reason: 'reboot command failed, something is seriously wrong'}}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T10:00:00Z"}]}
tests:
- name: names the fix
  fires: {subject: Node worker-1, severity: error, says: [fixed in 4.18.17]}
- name: another trouble
  edit: {"reboot command failed": "content mismatch"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.18.6": "version: 4.18.17"}
  quiet: true
