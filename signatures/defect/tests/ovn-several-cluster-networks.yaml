objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.18.1}}
  ---
  apiVersion: config.openshift.io/v1
  kind: Network
  metadata: {name: cluster}
  spec: {networkType: OVNKubernetes, clusterNetwork: [{cidr: "10.128.0.0/14"}, {cidr: "10.132.0.0/14"}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: ovnkube-controller-1, namespace: openshift-ovn-kubernetes, creationTimestamp: "2024-05-01T10:00:00Z"}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]
    containerStatuses:
    - name: ovnkube-controller
      state: {waiting: {reason: CrashLoopBackOff}}
      restartCount: 9
      lastState: {terminated: {exitCode: 2}}
tests:
- name: names the fix
  fires: {subject: Pod openshift-ovn-kubernetes/ovnkube-controller-1, state: suspected, severity: warning, says: [fixed in 4.18.9]}
- name: another configuration
  edit: {"10.132.0.0/14": "fd01::/48"}
  quiet: true
- name: the fixed release
  edit: {"version: 4.18.1": "version: 4.18.9"}
  quiet: true
