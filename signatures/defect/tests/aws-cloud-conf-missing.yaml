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
  apiVersion: v1
  kind: Pod
  metadata: {name: controller-1, namespace: openshift-cloud-controller-manager, creationTimestamp: "2024-05-01T10:00:00Z"}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]
    containerStatuses:
    - name: controller
      state: {waiting: {reason: ContainerCreating}}
  ---
  apiVersion: v1
  kind: Event
  metadata: {name: e, namespace: openshift-cloud-controller-manager}
  type: Warning
  reason: FailedMount
  involvedObject: {apiVersion: v1, kind: Pod, name: controller-1, namespace: openshift-cloud-controller-manager}
  lastTimestamp: "2024-05-01T11:58:00Z"
  message: 'MountVolume.SetUp failed for volume "config" : configmap "cloud-conf" not found'
tests:
- name: names the fix
  fires: {subject: Pod openshift-cloud-controller-manager/controller-1, severity: error, says: [fixed in 4.19.10]}
- name: another trouble
  edit: {"\"cloud-conf\"": "\"trusted-ca\""}
  quiet: true
- name: the fixed release
  edit: {"version: 4.19.0": "version: 4.19.10"}
  quiet: true
