objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.17.0}}
  ---
  apiVersion: k8s.cni.cncf.io/v1
  kind: NetworkAttachmentDefinition
  metadata: {name: vlan, namespace: shop}
  spec: {config: '{"type": "ovn-k8s-cni-overlay", "topology": "localnet", "subnets": ""}'}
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
  fires: {subject: Pod openshift-ovn-kubernetes/ovnkube-controller-1, state: suspected, severity: warning, says: [fixed in 4.17.7]}
- name: another configuration
  edit: {"\"localnet\"": "\"layer2\""}
  quiet: true
- name: the fixed release
  edit: {"version: 4.17.0": "version: 4.17.7"}
  quiet: true
