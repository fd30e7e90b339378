version: 1
id: etcd.slow-disk
about: An etcd member's disk is too slow, judged by the rate of slow syncs up to capture time.
severity: error
priority: 10
each: Pod
where: self.namespace == 'openshift-etcd' && self.name.startsWith('etcd-') && !self.name.contains('guard')
with:
  syncs:
    from: etcd
    of: self
    match:
    - 'slow fdatasync","took":"(?P<took>[^"]+)"'
    - 'sync duration of (?P<took>\S+), expected less than'
    measure: took
  applies:
    from: etcd
    of: self
    match:
    - 'apply request took too long","took":"(?P<took>[^"]+)"'
    - 'took too long \((?P<took>[^)]+)\) to execute'
    measure: took
  heartbeats:
    from: etcd
    of: self
    match: 'failed to send out heartbeat on time'
  slowSyncs: syncs.map(h, countWithin(h, '1h')).sum()
  slowApplies: applies.map(h, countWithin(h, '1h')).sum()
  lateBeats: heartbeats.map(h, countWithin(h, '1h')).sum()
  alert: seen('Alert').filter(a, a.labels.alertname in ['etcdHighFsyncDurations', 'etcdHighCommitDurations'] && a.labels.pod == self.name).first()
  member: self.name.extract('^etcd-(.+)')
  harm: "operatorFaults(operators(['etcd', 'kube-apiserver', 'openshift-apiserver', 'authentication'])) || complaintsAbout('etcdserver: ')"
  signs: >-
    seen(flat([slowSyncs ? '"slow fdatasync" ' + plural(slowSyncs, 'time') + ' (the worst took ' + string(double(int(syncs.first().max * 10.0)) /
    10.0) + 's)' : null, slowApplies ? '"apply request took too long" ' + plural(slowApplies, 'time') : null, lateBeats ? plural(lateBeats, 'late
    heartbeat') : null]))
  # A healthy install logs a slow sync or two, and hundreds of slow applies in a burst.
  sustained: >-
    slowSyncs >= (harm ? 3 : 5) && age(syncs.first()) < '20m' || lateBeats >= (harm ? 3 : 10) && slowApplies >= 10 && applies.first().max
    >= 1 && age(heartbeats.first()) < '20m'
when: sustained.or(false) || alert
group: all
title: The disk of etcd member ${member} is too slow
summary: >-
  ${if signs}In the last hour ${self.name} logged ${signs.join(', ')}.${end} ${?The alert ${alert.labels.alertname} fires for it.}
  ${if size(members) > 1}Slow members: ${members.map(m, m.name).join(', ')}.${end}
cause: >-
  etcd syncs every write to disk, and needs that to take under 10 ms. With this storage latency heartbeats are missed, leader elections
  follow, and API requests time out.
evidence:
- syncs.first()
- heartbeats.first()
- applies.first()
- alert.labels.alertname
variants:
- name: no-harm-yet
  when: "!harm && slowSyncs.or(0) < 10 && lateBeats.or(0) < 10 && alert.labels.severity != 'critical'"
  severity: warning
remedy:
- text: Look for other I/O on the node's disk, and for throttling or contention in the storage below it.
- text: Measure the disk. The test adds load while it runs.
  command: >-
    oc debug ${'node/' + member} -- chroot /host podman run --rm --volume /var/lib/etcd:/var/lib/etcd:Z quay.io/cloud-bulldozer/etcd-perf
- text: Move /var/lib/etcd to a dedicated SSD or NVMe disk, or raise the volume's IOPS.
explains: [etcd.slow-requests, etcd.leader-churn, api.requests-timing-out, api.requests-rejected]
affects:
- operators(['etcd', 'kube-apiserver'])
- ref('Namespace', 'openshift-etcd').pods().filter(p, p.is('Ready', 'True') || p.name.contains('guard'))
echoes:
- "'etcdserver: request timed out'"
- "'etcdserver: leader changed'"
- "'leaderelection lost'"
- "'leader election lost'"
- "'failed to renew lease'"
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-etcd-operator/etcdHighFsyncDurations.md
- https://github.com/etcd-io/etcd/blob/c34dc7ee0048fd2bcc44d50beff002e5e8069b69/server/etcdserver/raft.go
