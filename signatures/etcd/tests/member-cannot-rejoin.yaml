objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: etcd-cp-c, namespace: openshift-etcd, creationTimestamp: "2024-05-01T09:00:00Z"}
  status:
    phase: Running
    containerStatuses: [{name: etcd, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
    conditions:
    - {type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}
  ---
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: etcd, creationTimestamp: "2024-05-01T09:00:00Z"}
  status:
    conditions:
    - {type: Degraded, status: "True", reason: EtcdMembers_UnhealthyMembers, lastTransitionTime: "2024-05-01T11:00:00Z",
      message: "EtcdMembersDegraded: 2 of 3 members are available, cp-c is unhealthy"}
logs:
- {namespace: openshift-etcd, pod: etcd-cp-c, container: etcd, previous: true, text: '2024-05-01T11:58:00Z {"level":"fatal","msg":"failed to read WAL, cannot be repaired","error":"walpb: crc mismatch"}'}
tests:
- name: corrupt
  fires: {subject: Pod openshift-etcd/etcd-cp-c, says: [crc mismatch, corrupt], alone: true}
- name: removed
  edit: {"walpb: crc mismatch": the member has been permanently removed from the cluster}
  fires: {subject: Pod openshift-etcd/etcd-cp-c, variant: removed}
- name: foreign
  edit: {"walpb: crc mismatch": request cluster ID mismatch}
  fires: {subject: Pod openshift-etcd/etcd-cp-c, variant: foreign}
- name: mended since
  edit: {'Ready, status: "False"': 'Ready, status: "True"'}
  quiet: true
- name: an unreadable key
  edit: {"failed to read WAL, cannot be repaired\",\"error\":\"walpb: crc mismatch": "failed to unmarshal mvccpb.KeyValue"}
  fires: {subject: Pod openshift-etcd/etcd-cp-c, says: [mvccpb.KeyValue, corrupt], alone: true}
- name: the WAL reports snapshot not found
  edit: {"walpb: crc mismatch": "wal: snapshot not found"}
  fires: {subject: Pod openshift-etcd/etcd-cp-c, says: [snapshot not found, corrupt], alone: true}
- name: the WAL reports snapshot mismatch
  edit: {"walpb: crc mismatch": "wal: snapshot mismatch"}
  fires: {subject: Pod openshift-etcd/etcd-cp-c, says: [snapshot mismatch, corrupt], alone: true}
- name: the WAL reports conflicting metadata found
  edit: {"walpb: crc mismatch": "wal: conflicting metadata found"}
  fires: {subject: Pod openshift-etcd/etcd-cp-c, says: [conflicting metadata found, corrupt], alone: true}
- name: the WAL reports slice bounds out of range
  edit: {"walpb: crc mismatch": "wal: slice bounds out of range"}
  fires: {subject: Pod openshift-etcd/etcd-cp-c, says: [slice bounds out of range, corrupt], alone: true}
- name: the whole replacement, through a healthy member
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: etcd-cp-a, namespace: openshift-etcd}
    status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  fires:
    says:
    - oc debug node/cp-a -- chroot /host /usr/local/bin/cluster-backup.sh
    - mv /etc/kubernetes/manifests/etcd-pod.yaml
    - etcd-cp-a etcdctl member remove
    - etcd-peer-cp-c etcd-serving-cp-c etcd-serving-metrics-cp-c
    - '"unsupportedConfigOverrides":null'
    omits: [restore from a backup]
- name: a single node holds the only copy
  add: |
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata: {name: cluster}
    status: {controlPlaneTopology: SingleReplica}
  fires: {says: [cp -a /var/lib/etcd, restore from a backup], omits: [mv /var/lib/etcd, member remove, oc delete]}
- name: the quorum is lost
  edit: {"2 of 3 members are available,": "1 of 3 members are available, cp-b is unhealthy,"}
  fires: {says: [cp -a /var/lib/etcd, restore from a backup], omits: [mv /var/lib/etcd, member remove, oc delete]}
- name: another member's pod is down too
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: etcd-cp-a, namespace: openshift-etcd}
    status: {phase: Running, conditions: [{type: Ready, status: "False"}]}
  fires: {says: [cp -a /var/lib/etcd, restore from a backup], omits: [mv /var/lib/etcd, member remove, oc delete]}
- name: no other member has a pod
  listed: [Pod/openshift-etcd]
  edit: {"EtcdMembersDegraded: 2 of 3 members are available, cp-c is unhealthy": the members cannot be listed}
  fires: {says: [restore from a backup], omits: [mv /var/lib/etcd]}
- name: a finished backup job is no member
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: etcd-backup-1, namespace: openshift-etcd, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: etcd-backup}]}
    status: {phase: Succeeded, conditions: [{type: Ready, status: "False"}]}
  fires: {says: [member remove], omits: [restore from a backup]}
