version: 1
id: etcd.member-cannot-rejoin
about: An etcd member's data is corrupt, belongs to another cluster, or is that of a removed member.
severity: error
priority: 10
each: Pod
where: self.namespace == 'openshift-etcd' && self.name.startsWith('etcd-') && self.is('Ready', 'False')
with:
  logged:
    from: etcd
    of: self
    match:
    - '(?P<corrupt>wal: crc mismatch|walpb: crc mismatch|snap: crc mismatch|wal: file not found|wal: snapshot not found|wal: snapshot mismatch|wal: conflicting metadata found|wal: slice bounds out of range|wal: max entry size limit exceeded|snap: snapshot file doesn''t exist|failed to find database snapshot file|failed to recover v3 backend from snapshot|freepages: failed to get all reachable pages|invalid freelist page|panic: assertion failed: Page expected|found data inconsistency with peers|Was the raft log corrupted, truncated, or lost|mvcc: cannot unmarshal event|failed to unmarshal mvccpb\.KeyValue)'
    - '(?P<removed>the member has been permanently removed from the cluster|data-dir used by this member must be removed|has already been bootstrapped|not found in member list but dataDir exists)'
    - '(?P<foreign>cluster ID mismatch)'
  # A healthy member logs a mismatch too, when a foreign one calls it.
  fault: logged.filter(l, !l.foreign || age(l) < '20m').first()
  member: self.name.extract('^etcd-(.+)')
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
- do: keepMember
  if: "!replaceable"
- do: replaceMember
  with: {healthy: healthyMember}
  if: replaceable
explains: [etcd.peer-unreachable, etcd.leader-churn, etcd.peer-certificate]
affects:
- operators('etcd')
- ref('Pod', 'openshift-etcd', 'etcd-guard-' + member)
- ref('Namespace', 'openshift-etcd').pods().filter(p, p.is('Ready', 'True') || p.spec.nodeName == member && p.name.contains('guard'))
references:
- https://github.com/etcd-io/etcd/blob/c34dc7ee0048fd2bcc44d50beff002e5e8069b69/server/etcdserver/server.go
