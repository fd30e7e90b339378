version: 1
id: etcd.clock-drift
about: The clocks of etcd members differ by more than a second.
severity: warning
eachLine:
  from: etcd
  match:
  - 'prober found high clock drift.*"remote-peer-id":"(?P<peer>\w+)".*"clock-drift":"(?P<drift>[^"]+)"'
  - 'the clock difference against peer (?P<peer>\w+) is too high \[(?P<drift>\S+) >'
  measure: drift
where: countWithin(self, '20m') >= 3 || self.count >= 3 && self.max >= 30 && age(self) < '20m'
with:
  # Every member complains of the one that is wrong, and that one of all the others.
  all:
    from: etcd
    match:
    - 'prober found high clock drift.*"remote-peer-id":"(?P<peer>\w+)"'
    - 'the clock difference against peer (?P<peer>\w+) is too high'
    where: age(it) < '20m'
  loner: all.filter(h, all.exists(o, o.log.pod == h.log.pod && o.peer != h.peer)).first()
  silent: seen('Pod', 'openshift-etcd').filter(p, p.name.startsWith('etcd-') && !p.name.contains('guard') && !all.exists(h, h.log.pod == p.name))
  peerName: >-
    seen('EtcdMember').filter(m, m.id == self.peer).first().name.or(size(all) > 1 && size(silent) == 1 ? silent[0].name.extract('^etcd-(.+)') : null)
  # Tokens are given a minute of leeway.
  refusals:
    text: "self.max >= 60 ? operatorFaults(seen('ClusterOperator')) : []"
    match: 'Unauthorized|not yet valid|not valid yet|used before issued|asked for the client to provide credentials'
when: "!loner || loner.log.pod == self.log.pod"
subject: "!loner && peerName ? ref('Pod', 'openshift-etcd', 'etcd-' + peerName) : source(self)"
group: all
title: The clocks of etcd members are ${int(self.max)}s apart
summary: >-
  ${self.log.pod} keeps finding high clock drift, of up to ${int(self.max)}s, against
  ${if loner}all its peers${else}peer ${peerName.or(self.peer)}${end}. ${?Operators fail with "${refusals.match}".}
cause: >-
  A control-plane node does not keep time: chrony reaches no NTP server, or the hypervisor sets the clock. Leases, tokens and new
  certificates then fail.
evidence: self
variants:
- name: credentials-refused
  when: refusals
  severity: error
remedy:
- text: Check time synchronisation on each control-plane node.
  command: "oc debug ${'node/' + (loner ? null : peerName).or(self.log.pod.extract('^etcd-(.+)'))} -- chroot /host chronyc sources"
affects: operators('etcd')
echoes:
- "'is not yet valid'"
- "self.max >= 60 ? ['Unauthorized', 'not valid yet', 'used before issued', 'asked for the client to provide credentials'] : null"
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-monitoring-operator/NodeClockNotSynchronising.md
- https://github.com/etcd-io/etcd/blob/c34dc7ee0048fd2bcc44d50beff002e5e8069b69/server/etcdserver/api/rafthttp/probing_status.go
