version: 1
id: etcd.peer-certificate
about: etcd keeps refusing a peer or client over its certificate.
severity: error
eachLine:
  logs: {namespace: openshift-etcd, container: etcd}
  match: '(?:rejected connection|prober detected unhealthy status|health check for peer).*(?P<problem>x509: certificate (?:has expired or is not yet valid|signed by unknown authority|is valid for [^"]+)|tls: \S+ does not match any of DNSNames)'
where: countWithin(self, '20m') >= 3
with:
  expired: self.problem.contains('expired')
  report:
    text: operatorFaults(operators('etcd'))
    match: '(?P<member>\S+) (?:is unhealthy|has not started)'
  member: report.member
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
when: operatorFaults(operators('etcd')) || source(self).is('Ready', 'False')
subject: "report ? get('Pod', 'openshift-etcd', 'etcd-' + report.member).or(source(self)) : source(self)"
group: all
title: etcd members refuse each other's certificates
summary: "${self.log.pod} keeps failing TLS handshakes${report ? ' while ' + report.member + ' is down' : ''}: ${self.problem}."
cause: >-
  ${expired ? 'A certificate was not rotated in time, or a clock is wrong.' : self.problem.contains('unknown authority') ? 'A member holds
  certificates from another signer, as after a restore.' : 'The IP address of a node changed, and its peer certificate still names the old
  one.'}
evidence: self
remedy:
- text: Rule out the clock on each control-plane node. If one is wrong, correct it and stop here, since the certificates are sound.
  command: oc debug node/${member.or(self.log.pod.extract('^etcd-(.+)'))} -- chroot /host chronyc tracking
  if: expired
- text: Compare the nodes' addresses with the certificates in the etcd-peer Secrets. Replace only a member whose certificate is wrong.
  command: oc get nodes -l node-role.kubernetes.io/master -o wide
- text: Do not remove this member or its data, since etcd has no healthy majority without it. If other members are down, bring them back first.
  if: member && !replaceable
- text: Over SSH, copy the data on each control-plane node before anything else. It may be the only copy.
  command: sudo cp -a /var/lib/etcd /var/lib/etcd-copy-$(date +%s)
  if: member && !replaceable
- text: >-
    Only if no majority of the members can be brought back, restore from a backup, by "Restoring to a previous cluster state" in the
    documentation of this version. Every change since the backup is lost.
  destructive: true
  if: member && !replaceable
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
affects:
- operators('etcd')
- ref('Namespace', 'openshift-etcd').pods()
references:
- https://github.com/etcd-io/etcd/blob/c34dc7ee0048fd2bcc44d50beff002e5e8069b69/client/pkg/transport/listener_tls.go
