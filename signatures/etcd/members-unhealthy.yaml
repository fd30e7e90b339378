version: 1
id: etcd.members-unhealthy
about: etcd members are down or have not started, with or without loss of quorum.
layer: health
severity: error
priority: 10
each: [ClusterOperator, Etcd, EtcdMember]
where: self.kind != 'ClusterOperator' || self.name == 'etcd'
with:
  faults: operatorFaults(operators('etcd'))
  report:
    text: faults
    match:
    - '\d+ of \d+ members are available, [^\n]*'
    - '(?:\S+ members are unhealthy|etcd cluster has quorum of \d+ and \d+ healthy members which is not fault tolerant)[^\n]*'
  all: seen('EtcdMember')
  # A learner is still catching up; a member that gives its status is only slow or alarmed.
  mute: all.filter(m, !m.learner && !m.status && !m.health.health && (m.health || all.exists(o, o.status)))
  # One member is away whenever a rollout or reboot reaches it, so an operator that reads healthy has the last word.
  silent: "faults || size(mute) * 2 >= size(all) || !ref('ClusterOperator', 'etcd').status ? mute : []"
  names: seen(report.match.extractAll('(\\S+) (?:is unhealthy|has not started|members are unhealthy)')) + silent.map(m, m.name)
  down: names.distinct()
  lost: report && faults.exists(c, c.reason.contains('NoQuorum')) || silent && size(silent) * 2 >= size(all.filter(m, !m.learner))
  sick: down.map(n, ref('Pod', 'openshift-etcd', 'etcd-' + n))
  member: down.first()
  replaceable: size(down) == 1 && !lost && !member.startsWith('NAME-PENDING') && !tooFewMembers && !otherMembersDown
when: "self.kind == 'EtcdMember' ? self in silent : report"
subject: ref('ClusterOperator', 'etcd')
since: report
title: ${if down}etcd member ${down.join(', ')} is down${else}etcd is not fault tolerant${end}
summary: >-
  ${?The etcd operator reports: ${clip(report.match, 300)}.} ${if silent}No answer came from
  ${silent.map(m, m.name + ' (' + m.address + ', ID ' + m.id + ')').join(', ')}. ${silent.first().health.error.or('')}${end}
cause: >-
  ${if report.match.contains('has not started')}A member was added but never joined: its pod does not run, or its peer URL is unreachable.${else}Its
  node or pod is down, it is cut off, or its machine was replaced while the old member stayed.${end} One more failure can cost the quorum.
evidence:
- report
- silent.map(m, m.health.error.or(m.id))
variants:
- name: no-quorum
  when: lost
  severity: critical
  title: etcd has lost its quorum
  cause: >-
    Without a majority of its members etcd accepts no write, and the API fails with it. Bring a member back if at all possible; otherwise
    restore from a backup.
remedy:
- text: Check the members' pods and nodes.
  command: oc get pods -n openshift-etcd -l app=etcd -o wide
- text: Bring the node or pod of ${member} back. Take the steps below only if its machine is gone for good.
  if: replaceable
- do: checkAndBackUpEtcd
  with: {healthy: healthyMember}
  if: replaceable
- do: removeMember
  with: {healthy: healthyMember}
  if: replaceable
- text: Replace the machine. The operator adds a member on the new node.
  destructive: true
  if: replaceable
- do: guardQuorum
  if: replaceable
- text: Bring the members' nodes and pods back. Remove no member, and restart no other control-plane node.
  if: '!replaceable'
- do: restoreEtcd
  if: lost || tooFewMembers || otherMembersDown
collect: ref('Namespace', 'openshift-etcd').pods()
blames:
- down.map(n, ref('Node', n))
- sick
affects:
- operators('etcd')
- "silent ? operators(['kube-apiserver']).filter(o, lost) : null"
echoes:
- "'etcdserver: no leader'"
- "'etcdserver: request timed out'"
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-etcd-operator/etcdMembersDown.md
- https://github.com/openshift/cluster-etcd-operator/blob/b4786ae33ca2aceae72d67e6644e9928ead71f18/pkg/etcdcli/health.go
