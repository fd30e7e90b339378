objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.17.0}}
  ---
  apiVersion: config.openshift.io/v1
  kind: OAuth
  metadata: {name: cluster}
  spec: {identityProviders: [{name: Staff Login}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: oauth-openshift-1, namespace: openshift-authentication, creationTimestamp: "2024-05-01T10:00:00Z"}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]
    containerStatuses:
    - name: oauth-openshift
      state: {waiting: {reason: CrashLoopBackOff}}
      restartCount: 9
      lastState: {terminated: {exitCode: 2, message: 'panic: parsing "/login/Staff Login": at offset 0: invalid method "/login/Staff"'}}
tests:
- name: names the fix
  fires: {subject: Pod openshift-authentication/oauth-openshift-1, severity: error, says: [fixed in 4.17.4]}
- name: another trouble
  edit: {"invalid method": "no such file"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.17.0": "version: 4.17.4"}
  quiet: true
