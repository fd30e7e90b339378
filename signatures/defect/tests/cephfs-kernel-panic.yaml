objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.15.0}}
  ---
  apiVersion: v1
  kind: PersistentVolume
  metadata: {name: shared}
  spec: {csi: {driver: openshift-storage.cephfs.csi.ceph.com}}
tests:
- name: exposed
  fires: {subject: ClusterVersion version, severity: info, says: [fixed in 4.15.13]}
- name: another configuration
  edit: {".cephfs.": ".rbd."}
  quiet: true
- name: the fixed release
  edit: {"version: 4.15.0": "version: 4.15.13"}
  quiet: true
