version: 1
id: etcd.node-address-changed
about: A control-plane node has another IP address than its etcd certificates name.
severity: error
priority: 10
each: [ClusterOperator, Etcd]
where: self.name in ['etcd', 'cluster']
with:
  fault:
    text: operatorFaults(self)
    match:
    - 'SAN for the [^\n]*?does not include (?P<address>[\w.:]*\w)[^\n]*'
    - 'EtcdCertSignerControllerDegraded: [^\n]*certificate is valid for [^\n]*?, not (?P<address>[\w.:]*\w)'
  machine: list('Node').or([]).filter(n, n.status.addresses.or([]).exists(a, a.address == fault.address)).first()
  member: machine.name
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
when: fault
subject: machine.or(get('ClusterOperator', 'etcd')).or(self)
title: The etcd certificates of ${machine.name.or('a node')} lack ${fault.address}
summary: "The etcd operator reports: ${fault.gist}"
cause: The node's IP address changed, often through DHCP or a second interface. etcd's certificates and peer URL are tied to the old one.
evidence: fault
remedy:
- text: Give the node its old address again, as a static lease.
  command: oc get nodes -l node-role.kubernetes.io/master -o wide
- text: Only if the new address must stay, replace the member by the steps below.
  if: replaceable
- text: Do not replace the member. That needs its node to be known, and a healthy majority without it.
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
explains: [etcd.peer-certificate, etcd.peer-unreachable]
affects:
- operators('etcd')
- "machine ? [ref('Pod', 'openshift-etcd', 'etcd-' + machine.name), ref('Pod', 'openshift-etcd', 'etcd-guard-' + machine.name)] : null"
