objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.19.12}}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: master-0, labels: {node-role.kubernetes.io/master: ""}}
  status: {conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T10:00:00Z"}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: migrate-1, namespace: openshift-machine-config-operator, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {nodeSelector: {node-role.kubernetes.io/control-plane: ""}}
  status: {phase: Pending}
tests:
- name: names the fix
  fires: {subject: Pod openshift-machine-config-operator/migrate-1, severity: error, says: [fixed in 4.19.14]}
- name: another trouble
  edit: {"nodeSelector: {node-role.kubernetes.io/control-plane": "nodeSelector: {gpu"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.19.12": "version: 4.19.14"}
  quiet: true
