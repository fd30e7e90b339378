version: 1
id: class.etcd-unavailable
about: Requests fail because etcd is slow, full or without a leader.
priority: 61
recognises:
- 'etcdserver: (?P<reason>request timed out|leader changed|no leader|too many requests|mvcc: database space exceeded)'
with:
  full: error.reason.contains('space')
when: '!error.passing'
group: etcd ${full}
blames:
- ref('ClusterOperator', 'etcd')
- ref('Namespace', 'openshift-etcd')
collect:
- list('Pod', 'openshift-etcd')
title: ${self.workload().name} fails because etcd is ${if full}full${else}slow or has no leader${end}
summary: ${trouble.summary}
cause: >-
  ${if full}The database has reached its quota, and refuses writes until it is shrunk and the alarm is cleared.${else}etcd cannot commit in time,
  usually because of slow disks, a lost member or the network between the members.${end}
remedy:
- text: Check the members, their sizes and alarms.
  command: oc rsh -n openshift-etcd -c etcdctl etcd-${controlPlaneNodes.filter(n, n.is('Ready', 'True')).first().name.or('<NODE>')} etcdctl endpoint status --cluster -w table
references:
- https://github.com/etcd-io/etcd/blob/c34dc7ee0048fd2bcc44d50beff002e5e8069b69/api/v3rpc/rpctypes/error.go
