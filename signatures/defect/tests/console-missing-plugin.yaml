objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.19.7}}
  ---
  apiVersion: operator.openshift.io/v1
  kind: Console
  metadata: {name: cluster}
  spec: {plugins: [gone-plugin]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: console-1, namespace: openshift-console, creationTimestamp: "2024-05-01T10:00:00Z"}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]
    containerStatuses:
    - name: console
      state: {waiting: {reason: CrashLoopBackOff}}
      restartCount: 9
      lastState: {terminated: {exitCode: 2}}
listed: [ConsolePlugin.console.openshift.io]
tests:
- name: names the fix
  fires: {subject: Pod openshift-console/console-1, severity: error, says: [fixed in 4.19.14]}
- name: another trouble
  edit: {"name: console\n": "name: download-server\n"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.19.7": "version: 4.19.14"}
  quiet: true
