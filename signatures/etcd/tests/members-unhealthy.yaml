objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: etcd, creationTimestamp: "2024-05-01T09:00:00Z"}
  status:
    conditions:
    - {type: Degraded, status: "True", reason: EtcdMembers_UnhealthyMembers, lastTransitionTime: "2024-05-01T11:00:00Z",
      message: "EtcdMembersDegraded: 2 of 3 members are available, cp-c is unhealthy"}
tests:
- name: from the operator
  fires: {subject: ClusterOperator etcd, says: [cp-c, 2 of 3 members, cluster-backup.sh, etcd-peer-cp-c], omits: [restore from a backup], alone: true}
- name: folds under the member's pod
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: etcd-cp-c, namespace: openshift-etcd, creationTimestamp: "2024-05-01T09:00:00Z"}
    status:
      phase: Running
      containerStatuses: [{name: etcd, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
      conditions:
      - {type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}
  fires: {subject: ClusterOperator etcd, causedBy: workload.crash-loop}
- name: from etcdctl, without a quorum
  edit: {'"True"': '"False"'}
  files:
    etcd_info/member_list.json: '{"members":[{"ID":10,"name":"cp-a","clientURLs":["https://10.1.0.1:2379"]},{"ID":11,"name":"cp-b","clientURLs":["https://10.1.0.2:2379"]}]}'
    etcd_info/endpoint_health.json: '[{"endpoint":"https://10.1.0.2:2379","health":false,"error":"context deadline exceeded"}]'
  fires: {subject: ClusterOperator etcd, variant: no-quorum, says: ["cp-b (10.1.0.2, ID b)", Restoring to a previous cluster state], omits: [member remove]}
- name: one member's node reboots
  edit: {'"True"': '"False"'}
  files:
    etcd_info/member_list.json: '{"members":[{"ID":10,"name":"cp-a"},{"ID":11,"name":"cp-b"},{"ID":12,"name":"cp-c"}]}'
    etcd_info/endpoint_status.json: '[{"Status":{"header":{"member_id":10}}},{"Status":{"header":{"member_id":11}}}]'
  healthy: true
- name: the unixs duplicates of 4.8
  edit: {'"True"': '"False"'}
  files:
    etcd_info/member_list.json: '{"members":[{"ID":10,"name":"cp-a","clientURLs":["https://10.1.0.1:2379","unixs://10.1.0.1:0"]}]}'
    etcd_info/endpoint_health.json: '[{"endpoint":"https://10.1.0.1:2379","health":true},{"endpoint":"unixs://10.1.0.1:0","health":false}]'
  healthy: true
- name: a single node's member is not removed
  add: |
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata: {name: cluster}
    status: {controlPlaneTopology: SingleReplica}
  fires: {says: [cp -a /var/lib/etcd, restore from a backup], omits: [mv /var/lib/etcd, member remove, oc delete]}
