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
  all: list('EtcdMember').or([])
  # A learner is still catching up; a member that gives its status is only slow or alarmed.
  mute: all.filter(m, !m.learner && !m.status && !m.health.health && (m.health || all.exists(o, o.status)))
  # One member is away whenever a rollout or reboot reaches it, so an operator that reads healthy has the last word.
  silent: "faults || size(mute) * 2 >= size(all) || !ref('ClusterOperator', 'etcd').status ? mute : []"
  names: report.match.extractAll('(\\S+) (?:is unhealthy|has not started|members are unhealthy)').or([]) + silent.map(m, m.name)
  down: names.distinct()
  lost: report && faults.exists(c, c.reason.contains('NoQuorum')) || silent && size(silent) * 2 >= size(all.filter(m, !m.learner))
  sick: down.map(n, ref('Pod', 'openshift-etcd', 'etcd-' + n))
  member: down.first()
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
  replaceable: size(down) == 1 && !lost && !member.startsWith('NAME-PENDING') && !tooFew && !othersDown
when: "self.kind == 'EtcdMember' ? self in silent : report"
subject: ref('ClusterOperator', 'etcd')
since: report
title: "${down ? 'etcd member ' + down.join(', ') + ' is down' : 'etcd is not fault tolerant'}"
summary: >-
  ${report ? 'The etcd operator reports: ' + clip(report.match, 300) + '.' : ''} ${silent ? 'No answer came from ' + silent.map(m, m.name
  + ' (' + m.address + ', ID ' + m.id + ')').join(', ') + '. ' + silent.first().health.error.or('') : ''}
cause: >-
  ${report.match.contains('has not started') ? 'A member was added but never joined: its pod does not run, or its peer URL is
  unreachable.' : 'Its node or pod is down, it is cut off, or its machine was replaced while the old member stayed.'} One more failure can
  cost the quorum.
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
- text: Check that all the other etcd members answer, and that there are at least two of them. Otherwise stop here.
  command: oc rsh -n openshift-etcd -c etcdctl etcd-${healthy} etcdctl endpoint status -w table
  if: replaceable
- text: Back up etcd on a healthy control-plane node. If the API accepts no write, run the script there over SSH.
  command: oc debug node/${healthy} -- chroot /host /usr/local/bin/cluster-backup.sh /home/core/assets/backup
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
- text: Replace the machine. The operator adds a member on the new node.
  destructive: true
  if: replaceable
- text: Once the member is back, turn the quorum guard on again.
  command: oc patch etcd cluster --type merge -p '{"spec":{"unsupportedConfigOverrides":null}}'
  if: replaceable
- text: Bring the members' nodes and pods back. Remove no member, and restart no other control-plane node.
  if: '!replaceable'
- text: Over SSH, copy the data on each control-plane node before anything else. It may be the only copy.
  command: sudo cp -a /var/lib/etcd /var/lib/etcd-copy-$(date +%s)
  if: lost || tooFew || othersDown
- text: >-
    Only if no majority of the members can be brought back, restore from a backup, by "Restoring to a previous cluster state" in the
    documentation of this version. Every change since the backup is lost.
  destructive: true
  if: lost || tooFew || othersDown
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
