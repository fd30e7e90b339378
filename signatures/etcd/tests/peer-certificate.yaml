objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: etcd, creationTimestamp: "2024-05-01T09:00:00Z"}
  status:
    conditions:
    - {type: Degraded, status: "True", reason: EtcdMembers_UnhealthyMembers, lastTransitionTime: "2024-05-01T11:00:00Z",
      message: "EtcdMembersDegraded: 2 of 3 members are available, cp-c is unhealthy"}
logs:
- namespace: openshift-etcd
  pod: etcd-cp-a
  container: etcd
  text: |
    2024-05-01T11:57:00Z {"level":"warn","msg":"rejected connection","remote-addr":"10.1.0.9:410","error":"x509: certificate is valid for 10.1.0.3, not 10.1.0.9"}
    2024-05-01T11:58:00Z {"level":"warn","msg":"rejected connection","remote-addr":"10.1.0.9:411","error":"x509: certificate is valid for 10.1.0.3, not 10.1.0.9"}
    2024-05-01T11:59:00Z {"level":"warn","msg":"rejected connection","remote-addr":"10.1.0.9:412","error":"x509: certificate is valid for 10.1.0.3, not 10.1.0.9"}
tests:
- name: a changed address
  fires: {subject: Pod openshift-etcd/etcd-cp-a, says: [not 10.1.0.9, cp-c], alone: true}
- name: TCP health checks
  edit: {"x509: certificate is valid for 10.1.0.3, not 10.1.0.9": EOF, '"True"': '"False"'}
  healthy: true
- name: the clock comes first, then the whole replacement
  edit: {"is valid for 10.1.0.3, not 10.1.0.9": has expired or is not yet valid}
  fires: {says: [node/cp-c -- chroot /host chronyc tracking, cluster-backup.sh, quorum guard off, etcd-peer-cp-c]}
- name: no member is named
  edit: {"2 of 3 members are available, cp-c is unhealthy": the members cannot be listed}
  fires: {omits: [oc delete, member remove]}
- name: the quorum is lost
  edit: {"2 of 3 members are available,": "1 of 3 members are available, cp-b is unhealthy,"}
  fires: {says: [cp -a /var/lib/etcd, restore from a backup], omits: [mv /var/lib/etcd, member remove, oc delete]}
