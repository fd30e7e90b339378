version: 1
id: etcd.corruption-alarm
about: etcd has found that a member's data differs from its peers'.
severity: critical
priority: 20
each: EtcdMember
where: self.alarms.exists(a, a.alarm in [2, 'CORRUPT'])
with:
  member: self.name
  memberID: self.id
  peers: list('EtcdMember').filter(m, m.name != member && !m.learner)
  # The alarm fails every member's health check, so a member that gives its status counts as up.
  sound: peers.filter(m, !m.alarms.exists(a, a.alarm in [2, 'CORRUPT']) && (m.status || m.health.health || !m.health))
  healthy: sound.first().name
  replaceable: size(sound) >= 2 && size(sound) == size(peers)
subject: ref('Pod', 'openshift-etcd', 'etcd-' + self.name)
title: etcd has raised the CORRUPT alarm on ${self.name}
summary: >-
  The data of member ${self.name} (ID ${self.id}) differs from that of its peers. While the alarm stands, requests fail with "etcdserver:
  corrupt cluster".
cause: The member lost or misapplied writes, usually in a crash or a storage fault.
evidence: self.alarms.map(a, a.alarm)
remedy:
- do: keepMember
  if: "!replaceable"
- text: Until the alarm is disarmed, oc debug cannot start its pod. Run what follows chroot /host over SSH instead.
  if: replaceable
- do: checkAndBackUpEtcd
  if: replaceable
- text: Stop the member's static pod.
  command: oc debug node/${member} -- chroot /host sh -c 'mkdir -p /var/lib/etcd-backup && mv /etc/kubernetes/manifests/etcd-pod.yaml /var/lib/etcd-backup/'
  destructive: true
  if: replaceable
- text: Once crictl ps on that node shows no etcd container, set the member's data aside.
  command: oc debug node/${member} -- chroot /host sh -c 'mv /var/lib/etcd/member /var/lib/etcd-backup/member-$(date +%s)'
  destructive: true
  if: replaceable
- text: Remove ${member} from the cluster, if etcdctl member list still shows it. That list gives its ID.
  command: oc rsh -n openshift-etcd -c etcdctl etcd-${healthy} etcdctl member remove ${memberID}
  destructive: true
  if: replaceable
- text: Disarm the alarm.
  command: oc rsh -n openshift-etcd -c etcdctl etcd-${healthy} etcdctl alarm disarm
  if: replaceable
- text: Turn the quorum guard off, or the operator rolls nothing out while a member is missing.
  command: oc patch etcd cluster --type merge -p '{"spec":{"unsupportedConfigOverrides":{"useUnsupportedUnsafeNonHANonProductionUnstableEtcd":true}}}'
  destructive: true
  if: replaceable
- text: Delete the member's Secrets, which the operator issues again.
  command: oc delete secret -n openshift-etcd etcd-peer-${member} etcd-serving-${member} etcd-serving-metrics-${member}
  destructive: true
  if: replaceable
- text: Have the operator add the member again. The reason must be new each time.
  command: oc patch etcd cluster --type merge -p '{"spec":{"forceRedeploymentReason":"replace-member-'$(date +%s)'"}}'
  destructive: true
  if: replaceable
- do: guardQuorum
  if: replaceable
affects: operators(['etcd', 'kube-apiserver'])
echoes: "'etcdserver: corrupt cluster'"
references:
- https://github.com/etcd-io/etcd/blob/c34dc7ee0048fd2bcc44d50beff002e5e8069b69/server/etcdserver/corrupt.go
