files:
  etcd_info/member_list.json: '{"members":[{"ID":10,"name":"cp-a"}]}'
  etcd_info/endpoint_status.json: '[{"Status":{"header":{"member_id":10},"dbSize":7730941132,"dbSizeInUse":3000000000}}]'
tests:
- name: near the quota
  fires: {subject: ClusterOperator etcd, severity: warning, says: [90%, 61%, cluster-backup.sh, etcd-cp-a etcdctl endpoint status]}
- name: small and fragmented
  edit: {"7730941132": "115855360", "3000000000": "43631360"}
  healthy: true
- name: the quota was raised
  edit: {"3000000000": "7000000000"}
  add: |
    apiVersion: operator.openshift.io/v1
    kind: Etcd
    metadata: {name: cluster, creationTimestamp: "2024-05-01T09:00:00Z"}
    spec: {backendQuotaGiB: 16}
  healthy: true
