objects: |
  apiVersion: security.openshift.io/v1
  kind: SecurityContextConstraints
  metadata: {name: scanner, creationTimestamp: "2024-05-01T09:00:00Z"}
  priority: 100
  readOnlyRootFilesystem: true
  runAsUser: {type: RunAsAny}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: oauth-openshift-1, namespace: openshift-authentication, creationTimestamp: "2024-05-01T09:00:00Z", annotations: {openshift.io/scc: scanner}}
  status:
    phase: Running
    containerStatuses: [{name: oauth, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {exitCode: 1, message: "cp: cannot remove tls-ca-bundle.pem: Read-only file system"}}}]
    conditions:
    - {type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}
tests:
- name: blames the SCC
  fires: {subject: SecurityContextConstraints scanner, says: [priority 100, Read-only file system], alone: true}
- name: an operator's own SCC
  edit: {"priority: 100": "priority: null"}
  quiet: true
- name: another product's SCC wins by being stricter
  edit: {"priority: 100": "users: [system:serviceaccount:scanner:agent]"}
  fires: {subject: SecurityContextConstraints scanner, says: [readOnlyRootFilesystem], alone: true}
