objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.15.0}, history: [{version: 4.15.0, state: Partial}, {version: 4.14.15, state: Completed}]}
  ---
  apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata: {name: cluster}
  status: {controlPlaneTopology: HighlyAvailable, platformStatus: {type: AWS}}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: ip-10-0-1-5.corp.example, labels: {}}
  status: {conditions: [{type: Ready, status: "Unknown", lastTransitionTime: "2024-05-01T10:00:00Z"}]}
tests:
- name: names the fix
  fires: {subject: Node ip-10-0-1-5.corp.example, state: suspected, severity: warning, says: [fixed in 4.15.9]}
- name: another trouble
  edit: {"corp.example": "ec2.internal"}
  quiet: true
- name: the fixed release
  edit: {"version: 4.15.0": "version: 4.15.9"}
  quiet: true
