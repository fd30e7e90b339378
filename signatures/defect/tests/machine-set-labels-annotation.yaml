objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.19.0}}
  ---
  apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata: {name: cluster}
  status: {controlPlaneTopology: HighlyAvailable, platformStatus: {type: AWS}}
  ---
  apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  metadata: {name: a, namespace: openshift-machine-api, annotations: {capacity.cluster-autoscaler.kubernetes.io/labels: "kubernetes.io/arch=amd64,tier=web"}}
  ---
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: machine-config}
  status:
    conditions:
    - {type: Degraded, status: "True", lastTransitionTime: "2024-05-01T10:00:00Z", message: 'failed to fetch arch during machineset sync: invalid architecture value found in annotation: kubernetes.io/arch=amd64,tier=web'}
tests:
- name: names the fix
  fires: {subject: ClusterOperator machine-config, severity: error, says: [fixed in 4.19.9]}
- name: another trouble
  edit: {"invalid architecture value": "timeout"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.19.0": "version: 4.19.9"}
  quiet: true
