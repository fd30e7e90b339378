objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.16.58}}
  ---
  apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata: {name: gpu-operator-certified.v25.3.0, namespace: operators}
  status: {phase: Succeeded}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: openshift-driver-toolkit-ctr-1, namespace: nvidia-gpu-operator, creationTimestamp: "2024-05-01T10:00:00Z"}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]
    containerStatuses:
    - name: openshift-driver-toolkit-ctr
      state: {waiting: {reason: CrashLoopBackOff}}
      restartCount: 9
      lastState: {terminated: {exitCode: 2}}
tests:
- name: names the fix
  fires: {subject: Pod nvidia-gpu-operator/openshift-driver-toolkit-ctr-1, state: suspected, severity: warning, says: [fixed in 4.16.59]}
- name: another trouble
  edit: {"openshift-driver-toolkit-ctr": "exporter"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.16.58": "version: 4.16.59"}
  quiet: true
