objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.17.7}}
  ---
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: numaresources-operator.v4.17.1, namespace: operators}
  status: {phase: Succeeded}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: resource-topology-exporter-1, namespace: openshift-numaresources, creationTimestamp: "2024-05-01T10:00:00Z"}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]
    containerStatuses:
    - name: resource-topology-exporter
      state: {waiting: {reason: CrashLoopBackOff}}
      restartCount: 9
      lastState: {terminated: {exitCode: 2}}
tests:
- name: names the fix
  fires: {subject: Pod openshift-numaresources/resource-topology-exporter-1, state: suspected, severity: warning, says: [fixed in 4.17.9]}
- name: another trouble
  edit: {"resource-topology-exporter": "manager"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.17.7": "version: 4.17.9"}
  quiet: true
