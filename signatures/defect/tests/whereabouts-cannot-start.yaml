objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.18.1}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: whereabouts-reconciler-1, namespace: openshift-multus, creationTimestamp: "2024-05-01T10:00:00Z"}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]
    containerStatuses:
    - name: whereabouts-reconciler
      state: {waiting: {reason: CreateContainerError, message: 'container create failed'}}
tests:
- name: names the fix
  fires: {subject: Pod openshift-multus/whereabouts-reconciler-1, severity: error, says: [fixed in 4.18.22]}
- name: another trouble
  edit: {"CreateContainerError": "ImagePullBackOff"}
  quiet: true
- name: the fixed release
  edit: {"version: 4.18.1": "version: 4.18.22"}
  quiet: true
