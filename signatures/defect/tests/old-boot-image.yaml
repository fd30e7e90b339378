objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.16.0}, history: [{version: 4.16.0, state: Completed}, {version: 4.2.9, state: Completed}]}
  ---
  apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata: {name: worker-1, namespace: openshift-machine-api, creationTimestamp: "2024-05-01T10:00:00Z"}
  status: {phase: Provisioned}
tests:
- name: names the fix
  fires: {subject: Machine openshift-machine-api/worker-1, state: suspected, severity: warning, says: [fixed in 4.16.3]}
- name: another configuration
  edit: {"4.2.9": "4.10.3"}
  quiet: true
- name: the fixed release
  edit: {"version: 4.16.0": "version: 4.16.3"}
  quiet: true
