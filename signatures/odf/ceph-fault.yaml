version: 1
id: odf.ceph-fault
about: Ceph reports a health code that is a cause in itself, such as a full disk, a quota, skewed clocks, damage or a flag left set.
severity: warning
each: [CephCluster.ceph.rook.io, CephStatus.winnow]
where: self.kind == 'CephCluster' || !seen('CephCluster.ceph.rook.io')
with:
  # The gravest first.
  table: >-
    [['full', '^OSD_FULL '], ['quota', '^POOL_FULL '], ['paused', '^OSDMAP_FLAGS .*pause'], ['mon-disk', '^MON_DISK_CRIT '], ['unfound', '^OBJECT_UNFOUND '],
    ['fs-damaged', '^(MDS_DAMAGE|FS_DAMAGED|MDS_READ_ONLY) '], ['inconsistent', '^(OSD_SCRUB_ERRORS|PG_DAMAGED) '], ['clock', '^MON_CLOCK_SKEW '],
    ['filling', '^(OSD_NEARFULL|OSD_BACKFILLFULL|PG_BACKFILL_FULL|PG_RECOVERY_FULL|POOL_BACKFILLFULL|POOL_NEARFULL) '], ['quota', '^POOL_NEAR_FULL '],
    ['mon-disk', '^MON_DISK_(LOW|BIG) '], ['network', '^(OSD_SLOW_PING_TIME_\\w+|OSD_UNREACHABLE|MON_NETSPLIT) '],
    ['disk', '^(DEVICE_HEALTH\\w*|BLUESTORE_SPURIOUS_READ_ERRORS|OSD_TOO_MANY_REPAIRS|\\w+_STALLED_READ_ALERT|BLUESTORE_SLOW_OP_ALERT) '],
    ['mds-cache', '^(MDS_CACHE_OVERSIZED|MDS_CLIENT_RECALL\\w*) '], ['mds-client', '^MDS_CLIENT_(LATE_RELEASE|OLDEST_TID)\\w* '],
    ['flags', '^OSDMAP_FLAGS .*no(up|in|recover|backfill|rebalance)']]
  row: table.filter(r, cephChecks.exists(c, (c[0] + ' ' + c[2]).matches(r[1]))).first()
  fault: row[0]
  checks: cephChecks.filter(c, (c[0] + ' ' + c[2]).matches(row[1]))
  details: flat(checks.map(c, c[3]))
  others: cephChecks.filter(c, !checks.exists(d, d[0] == c[0])).map(c, c[0])
  used: percent(self.status.ceph.capacity.bytesUsed, self.status.ceph.capacity.bytesTotal).or(cephReport.capacity.use)
  named: flat([checks.map(c, c[2]), details]).join(' ')
  hosts: >-
    cephDaemons.filter(p, p.spec.nodeName && p.metadata.labels.ceph_daemon_id && named.matches(r'\b(?:' + p.metadata.labels.app.replace('rook-ceph-', '') + r's?[. ](?:\w+,)*)' +
    p.metadata.labels.ceph_daemon_id + r'\b')).map(p, p.spec.nodeName).distinct()
  blocking: fault in ['full', 'paused', 'unfound', 'fs-damaged'] || cephCodes.matches('POOL_FULL') && fault == 'quota'
when: row && (!cephSince || blocking || cephSince.lasted('5m'))
since: cephSince
title: Ceph has flags set that stop its recovery
summary: >-
  Ceph is ${cephHealth}: ${checks.map(c, c[0] + ' (' + c[2] + ')').join('; ')}. ${?${abridge(details.take(3).join('; '), 260)}.}
  ${?Those daemons run on ${hosts.take(5)}.} ${if fault in ['full', 'filling']}${?Raw capacity is ${used}% used.}${end} ${?It also reports ${others.take(6)}.}
cause: Someone set these flags, usually for maintenance, and left them. Ceph does not heal while they stand.
evidence: ["checks.map(c, c[2])", details.take(2)]
blames: "fault in ['clock', 'mon-disk', 'network'] ? hosts.map(n, [ref('Node', n), ref('Host', n)]) : null"
affects: ["blocking ? cephWaiters : null", "seen('StorageCluster.ocs.openshift.io', cephNamespace)"]
explains: [workload.pod-stuck-creating, storage.claim-pending]
remedy:
- do: cephToolbox
- text: Once the maintenance is over, unset each flag that the message names.
  command: oc exec -n ${cephNamespace} deploy/rook-ceph-tools -- ceph osd unset <FLAG>
- do: verifyCeph
variants:
- name: full
  when: fault == 'full'
  severity: critical
  title: Ceph is full and refuses writes
  cause: An OSD has reached the full ratio, so every pool on it is read-only. Even deleting data needs a little room.
  remedy:
  - text: Add capacity, by raising the count of a device set once each storage node has a new disk. Do not delete OSD pods or their claims.
    command: oc edit ${cephSettings}
  - do: cephToolbox
  - text: To delete unused claims and snapshots meanwhile, raise the full ratio a little, and set it back afterwards. An OSD that fills up completely may not start again.
    command: oc exec -n ${cephNamespace} deploy/rook-ceph-tools -- ceph osd set-full-ratio <RATIO>
    destructive: true
  - do: verifyCeph
- name: filling
  when: fault == 'filling'
  title: Ceph is nearly full
  cause: An OSD has passed the nearfull or backfillfull ratio. Recovery stops at the second, and all writes at the full ratio.
  remedy:
  - text: Add capacity, by raising the count of a device set once each storage node has a new disk; or remove unused claims and snapshots.
    command: oc edit ${cephSettings}
  - do: cephToolbox
  - text: If only some OSDs are full, see whether the pools have too few placement groups to balance.
    command: oc exec -n ${cephNamespace} deploy/rook-ceph-tools -- ceph osd df tree
  - do: verifyCeph
- name: pool-full
  when: fault == 'quota' && blocking
  severity: error
  title: A Ceph pool has reached its quota and refuses writes
  cause: No OSD is full, so the limit is the pool's own quota.
  remedy:
  - text: Raise spec.quotas in the pool's resource, or remove data from the pool.
    command: oc edit cephblockpool -n ${cephNamespace}
  - do: verifyCeph
- name: pool-quota
  when: fault == 'quota'
  title: A Ceph pool is near its quota
  cause: Writes to the pool stop when it reaches the quota.
  remedy:
  - text: Raise spec.quotas in the pool's resource, or remove data from the pool.
    command: oc edit cephblockpool -n ${cephNamespace}
  - do: verifyCeph
- name: paused
  when: fault == 'paused'
  severity: critical
  title: Ceph is paused and serves no client
  cause: The pause flags were set, usually for a shutdown, and never unset.
  remedy:
  - do: cephToolbox
  - text: Once all OSDs are up, let clients in again.
    command: oc exec -n ${cephNamespace} deploy/rook-ceph-tools -- ceph osd unpause
  - do: verifyCeph
- name: clock-skew
  when: fault == 'clock'
  title: The clocks of Ceph's monitors differ
  cause: Their nodes do not follow a common NTP time server. Monitors allow 0.05 seconds, and lose their quorum if the drift grows.
  remedy:
  - text: See whether chrony reaches a time server on each monitor's node.
    command: oc debug node/${hosts.first().or('<NODE>')} -- chroot /host chronyc sources -v
  - text: Give chrony a reachable server with a MachineConfig for /etc/chrony.conf, or open UDP port 123. The MachineConfig reboots each node in turn. Do not raise mon_clock_drift_allowed.
    destructive: true
  - do: verifyCeph
- name: monitor-disk
  when: fault == 'mon-disk'
  title: A Ceph monitor is short of disk space
  cause: The filesystem that holds its store, the node's /var/lib/rook or its claim, is filling. A monitor stops at 5% free, and its store grows while placement groups are not clean.
  remedy:
  - text: Free space on that filesystem, such as old images and logs, or enlarge it. Never remove files from the monitor's store.
    command: oc debug node/${hosts.first().or('<NODE>')} -- chroot /host df -h /var/lib/rook
  - do: verifyCeph
- name: unfound
  when: fault == 'unfound'
  severity: error
  title: Ceph cannot find the latest copy of some objects
  cause: The OSDs that hold it are down or gone. Reads and writes of those objects hang.
  remedy:
  - text: Bring back every OSD that is down, and wipe or purge none. Marking objects lost discards data, and is the last resort.
    command: oc get pods -n ${cephNamespace} -l app=rook-ceph-osd -o wide
  - do: verifyCeph
- name: filesystem-damaged
  when: fault == 'fs-damaged'
  severity: error
  title: The metadata of CephFS is damaged or read-only
  cause: A metadata server could not read or write its pool. Restarting it repairs nothing.
  remedy:
  - do: cephToolbox
  - text: Mend any placement group first, and list the damage. Do not reset the journal without the vendor's support.
    command: oc exec -n ${cephNamespace} deploy/rook-ceph-tools -- ceph tell mds.<FILESYSTEM>:0 damage ls
  - do: verifyCeph
- name: inconsistent
  when: fault == 'inconsistent'
  severity: error
  title: A scrub found copies of Ceph data that differ
  cause: One replica of a placement group is inconsistent or unreadable, most often because its disk is failing.
  remedy:
  - do: cephToolbox
  - text: Find the OSD with the bad copy, and check its disk in the node's kernel log. Replace a disk that has read errors.
    command: oc exec -n ${cephNamespace} deploy/rook-ceph-tools -- rados list-inconsistent-obj ${named.extract(r'pg (\d+\.[0-9a-f]+)').or('<PG>')}
  - text: Repair the placement group, which overwrites the copy that Ceph takes for bad.
    command: oc exec -n ${cephNamespace} deploy/rook-ceph-tools -- ceph pg repair ${named.extract(r'pg (\d+\.[0-9a-f]+)').or('<PG>')}
    destructive: true
  - do: verifyCeph
- name: network
  when: fault == 'network'
  title: The network between Ceph's daemons is slow or broken
  cause: Heartbeats between the storage nodes are late or lost. The usual reasons are a differing MTU, a saturated or faulty link, or a firewall on ports 3300 and 6800 to 7568.
  remedy:
  - text: Compare the MTU and the error counters of the storage interfaces on the nodes, and test the path with full-sized packets.
    command: oc debug node/${hosts.first().or('<NODE>')} -- chroot /host ip -s link
  - do: verifyCeph
- name: disk
  when: fault == 'disk'
  title: The disk of a Ceph OSD is slow or failing
  cause: The OSD sees stalled or failed reads from its device.
  remedy:
  - text: Check the device in the node's kernel log and SMART data. Replace one disk at a time, and only while all placement groups are active.
    command: oc adm node-logs ${hosts.first().or('<NODE>')} --grep 'I/O error'
  - do: verifyCeph
- name: mds-cache
  when: fault == 'mds-cache'
  title: The CephFS metadata server has too little memory for its cache
  cause: Clients hold more files than its cache limit allows, and that limit follows the pod's memory. File operations slow down.
  remedy:
  - text: Raise the memory request and limit in spec.resources.mds of the StorageCluster; with plain Rook, in metadataServer.resources of the CephFilesystem. The servers restart.
    command: oc edit ${cephSettings}
  - do: verifyCeph
- name: mds-client
  when: fault == 'mds-client'
  title: A CephFS client does not release its files
  cause: A client is hung or cut off, and others wait for what it holds.
  remedy:
  - do: cephToolbox
  - text: Find the client's node by the id in the health detail.
    command: oc exec -n ${cephNamespace} deploy/rook-ceph-tools -- ceph tell mds.<FILESYSTEM>:0 client ls
  - text: Restart the pods that use the volume there. Evicting the client instead loses its unwritten data.
    destructive: true
  - do: verifyCeph
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/openshift-container-storage-operator/CephClusterCriticallyFull.md
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/openshift-container-storage-operator/CephMdsCacheUsageHigh.md
