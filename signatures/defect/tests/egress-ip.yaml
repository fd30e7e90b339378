objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata: {name: version}
  status: {desired: {version: 4.18.1}}
  ---
  apiVersion: k8s.ovn.org/v1
  kind: EgressIP
  metadata: {name: shop}
  status: {items: [{node: worker-1, egressIP: 192.0.2.9}]}
tests:
- name: exposed
  fires: {subject: ClusterVersion version, severity: info, says: [fixed in 4.18.22]}
- name: another configuration
  edit: {"[{node: worker-1, egressIP: 192.0.2.9}]": "[]"}
  quiet: true
- name: the fixed release
  edit: {"version: 4.18.1": "version: 4.18.22"}
  quiet: true
