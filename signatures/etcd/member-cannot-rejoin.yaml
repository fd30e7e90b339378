version: 1
id: etcd.member-cannot-rejoin
about: An etcd member's data is corrupt, belongs to another cluster, or is that of a removed member.
severity: error
priority: 10
each: Pod
where: self.namespace == 'openshift-etcd' && self.name.startsWith('etcd-') && self.is('Ready', 'False')
with:
  logged:
    logs: {namespace: openshift-etcd, container: etcd}
    of: self
    match:
    - '(?P<corrupt>wal: crc mismatch|walpb: crc mismatch|snap: crc mismatch|wal: file not found|wal: snapshot not found|wal: snapshot mismatch|wal: conflicting metadata found|wal: slice bounds out of range|wal: max entry size limit exceeded|snap: snapshot file doesn''t exist|failed to find database snapshot file|failed to recover v3 backend from snapshot|freepages: failed to get all reachable pages|invalid freelist page|panic: assertion failed: Page expected|found data inconsistency with peers|Was the raft log corrupted, truncated, or lost|mvcc: cannot unmarshal event|failed to unmarshal mvccpb\.KeyValue)'
    - '(?P<removed>the member has been permanently removed from the cluster|data-dir used by this member must be removed|has already been bootstrapped|not found in member list but dataDir exists)'
    - '(?P<foreign>cluster ID mismatch)'
  # A healthy member logs a mismatch too, when a foreign one calls it.
  fault: logged.filter(l, !l.foreign || age(l) < '20m').first()
  member: self.name.extract('^etcd-(.+)')
  peers: >-
    list('Pod', 'openshift-etcd').or([]).filter(p, p.name.startsWith('etcd-') && p.name != 'etcd-' + member && !p.name.contains('guard') &&
    p.owner().kind.or('Node') == 'Node')
  healthy: peers.filter(p, p.is('Ready', 'True')).first().name.extract('^etcd-(.+)').or('HEALTHY_NODE')
  memberID: list('EtcdMember').or([]).filter(m, m.name == member).first().id.or('MEMBER_ID')
  reported: operatorFaults(operators('etcd')).or([]).map(c, c.message).join(' ')
  tooFew: >-
    get('Infrastructure.config.openshift.io', 'cluster').or(null).status.controlPlaneTopology == 'SingleReplica' ||
    reported.matches(' of [12] members are available') || size(list('EtcdMember').or([])) in [1, 2] ||
    listed('Pod', 'openshift-etcd') && size(peers) < 2 && !reported.contains('members are available')
  othersDown: >-
    peers.exists(p, p.is('Ready', 'False')) || reported.extractAll(r'(\S+) is unhealthy').exists(n, n != member) ||
    reported.matches(r'\b[01] of \d+ members are available') ||
    list('EtcdMember').or([]).exists(m, m.name != member && m.health && !m.health.health && !m.status)
  # A member can be replaced only while the others hold the quorum without it.
  replaceable: member && !tooFew && !othersDown
when: fault && (!fault.log.previous || self.containers().exists(c, c.name == 'etcd' && !c.ready))
title: The data of etcd member ${member} is corrupt
summary: >-
  ${self} cannot rejoin the cluster. It logs "${fault.corrupt.or(fault.removed).or(fault.foreign)}":
  ${clip(fault.text.extract('(?:"msg":)(.*)').or(fault.gist), 300)}
cause: >-
  Its write-ahead log (WAL), snapshot or database under /var/lib/etcd is damaged, usually by a power loss, a full disk or a storage fault.
  A restart does not mend it.
evidence: fault
variants:
- name: removed
  when: fault.removed
  title: etcd member ${member} is no longer in the cluster
  cause: The member was removed or its node reinstalled, so the data directory and the cluster's member list disagree.
- name: foreign
  when: fault.foreign
  title: etcd member ${member} belongs to another cluster
  cause: Its data directory has another cluster ID than its peers', as after a restore on one node while the others kept their old data.
remedy:
- text: Do not remove this member or its data, since etcd has no healthy majority without it. If other members are down, bring them back first.
  if: '!replaceable'
- text: Over SSH, copy the data on each control-plane node before anything else. It may be the only copy.
  command: sudo cp -a /var/lib/etcd /var/lib/etcd-copy-$(date +%s)
  if: '!replaceable'
- text: >-
    Only if no majority of the members can be brought back, restore from a backup, by "Restoring to a previous cluster state" in the
    documentation of this version. Every change since the backup is lost.
  destructive: true
  if: '!replaceable'
- text: Check that all the other etcd members answer, and that there are at least two of them. Otherwise stop here.
  command: oc rsh -n openshift-etcd -c etcdctl etcd-${healthy} etcdctl endpoint status -w table
  if: replaceable
- text: Back up etcd on a healthy control-plane node. If the API accepts no write, run the script there over SSH.
  command: oc debug node/${healthy} -- chroot /host /usr/local/bin/cluster-backup.sh /home/core/assets/backup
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
- text: Once the member is back, turn the quorum guard on again.
  command: oc patch etcd cluster --type merge -p '{"spec":{"unsupportedConfigOverrides":null}}'
  if: replaceable
explains: [etcd.peer-unreachable, etcd.leader-churn, etcd.peer-certificate]
affects:
- operators('etcd')
- ref('Pod', 'openshift-etcd', 'etcd-guard-' + member)
- >-
  ref('Namespace', 'openshift-etcd').pods().or([]).filter(p, p.is('Ready', 'True') || p.spec.nodeName == member &&
  p.name.contains('guard'))
references:
- https://github.com/etcd-io/etcd/blob/c34dc7ee0048fd2bcc44d50beff002e5e8069b69/server/etcdserver/server.go
