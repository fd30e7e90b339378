objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.22.0}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: kube-state-metrics-1, namespace: openshift-monitoring, creationTimestamp: "2024-05-01T10:00:00Z"}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]
    containerStatuses:
    - name: kube-state-metrics
      state: {waiting: {reason: CrashLoopBackOff}}
      restartCount: 9
      lastState: {terminated: {exitCode: 2, message: 'panic: failed to parse cron job schedule: provided bad location Europe/Oslo: unknown time zone Europe/Oslo'}}
tests:
- name: names the fix
  fires: {subject: Pod openshift-monitoring/kube-state-metrics-1, severity: error, says: [fixed in 4.22.8]}
- name: another trouble
  edit: {"unknown time zone": "step too large"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.22.0": "version: 4.22.8"}
  quiet: true
