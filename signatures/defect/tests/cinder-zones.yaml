objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.15.15}}
  ---
  apiVersion: config.openshift.io/v1
  kind: Infrastructure
  metadata: {name: cluster}
  status: {controlPlaneTopology: HighlyAvailable, platformStatus: {type: OpenStack}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: openstack-cinder-csi-driver-operator-1, namespace: openshift-cluster-csi-drivers, creationTimestamp: "2024-05-01T10:00:00Z"}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]
    containerStatuses:
    - name: openstack-cinder-csi-driver-operator
      state: {waiting: {reason: CrashLoopBackOff}}
      restartCount: 9
      lastState: {terminated: {exitCode: 2, message: 'panic: runtime error: index out of range [1] with length 1'}}
tests:
- name: names the fix
  fires: {subject: Pod openshift-cluster-csi-drivers/openstack-cinder-csi-driver-operator-1, severity: error, says: [fixed in 4.15.19]}
- name: another trouble
  edit: {"index out of range": "nil map"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.15.15": "version: 4.15.19"}
  quiet: true
