objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.21.0}}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: cache-1, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z"}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]
    containerStatuses:
    - name: cache
      state: {waiting: {reason: ImageInspectError, message: 'short name mode is enforcing, but image name redis:7 returns ambiguous list'}}
tests:
- name: names the fix
  fires: {subject: Pod shop/cache-1, severity: error, says: [fixed in 4.21.2]}
- name: another trouble
  edit: {"short name mode is enforcing": "storage is damaged"}
  fires: {subject: ClusterVersion version, variant: exposed, severity: info}
- name: the fixed release
  edit: {"version: 4.21.0": "version: 4.21.2"}
  quiet: true
- name: a nightly build may have the fix
  edit: {"version: 4.21.0": "version: 4.21.0-0.nightly-2026-02-01-101010"}
  quiet: true
- name: an unknown version
  edit: {"desired: {version: 4.21.0}": ""}
  quiet: true
