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
  machine: seen('Node').filter(n, n.status.addresses.exists(a, a.address == fault.address)).first()
  member: machine.name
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
- do: replaceMember
  with: {healthy: healthyMember}
  if: replaceable
explains: [etcd.peer-certificate, etcd.peer-unreachable]
affects:
- operators('etcd')
- "machine ? [ref('Pod', 'openshift-etcd', 'etcd-' + machine.name), ref('Pod', 'openshift-etcd', 'etcd-guard-' + machine.name)] : null"
