version: 1
id: etcd.leader-churn
about: etcd keeps electing new leaders.
layer: health
severity: warning
each: Pod
where: self.namespace == 'openshift-etcd' && self.name.startsWith('etcd-')
with:
  elections:
    from: etcd
    of: self
    match:
    - 'elected leader \w+ at term (?P<term>\d+)'
    - 'changed leader from \w+ to \w+ at term (?P<term>\d+)'
    where: age(it) < '1h'
  terms: elections.map(e, e.term).distinct()
# A rollout restarts each member once, and an install does so twice.
when: collected(elections) && size(terms) >= 8 && age(elections.first()) < '20m'
group: all
title: etcd elected ${size(terms)} leaders in an hour
summary: ${self} saw ${size(terms)} leader elections in the last hour, up to term ${terms.first()}. Writes stall during each.
cause: Followers miss the leader's heartbeats, because of a slow disk, a starved CPU, or latency and loss between the control-plane nodes.
evidence: elections
remedy:
- text: >-
    Compare etcd_disk_wal_fsync_duration_seconds (under 10 ms) and etcd_network_peer_round_trip_time_seconds (under 50 ms) between the
    members.
echoes: "'etcdserver: leader changed'"
