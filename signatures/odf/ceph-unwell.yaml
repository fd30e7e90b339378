version: 1
id: odf.ceph-unwell
about: Ceph is not HEALTH_OK, or cannot be reached; its daemons are down, or its data is degraded or out of reach.
layer: health
severity: warning
priority: 5
each: [CephCluster.ceph.rook.io, CephStatus.winnow]
where: (self.kind == 'CephCluster' || !seen('CephCluster.ceph.rook.io')) && !self.metadata.deletionTimestamp
with:
  said: flat(cephChecks.map(c, [c[2], c[3]])).join(' ')
  unreachable: cephChecks.exists(c, c[0] == 'error')
  blocking: unreachable || cephCodes.matches('PG_AVAILABILITY|MDS_ALL_DOWN|FS_DEGRADED')
  down: cephCodes.matches(r'\b(MON|OSD\w*|MGR|MDS_ALL)_DOWN|FS_DEGRADED|FS_WITH_FAILED_MDS|MDS_INSUFFICIENT_STANDBY|MDS_UP_LESS')
  # The daemons that the codes are about.
  roles: >-
    [['mon', 'MON_DOWN|error'], ['osd', 'OSD_|PG_|SLOW_OPS|TOO_FEW_OSDS'], ['mgr', 'MGR_DOWN'], ['mds', 'MDS_|FS_']].filter(r, cephCodes.matches(r[1])).map(r, 'rook-ceph-' + r[0])
  unready: cephDaemons.filter(p, p.metadata.labels.app in roles && !p.is('Ready', 'True'))
  stopped: seen('Deployment', cephNamespace).filter(d, d.metadata.labels.app in roles && d.spec.replicas == 0)
  names: said.extractAll(r'\b(?:osd|mon)\.\w+').distinct()
  named: cephDaemons.filter(p, names.exists(n, p.name.startsWith('rook-ceph-' + n.replace('.', '-') + '-')))
  hosts: (unready + named).map(p, p.spec.nodeName).filter(n, n).distinct()
when: >-
  cephHealth in ['HEALTH_WARN', 'HEALTH_ERR'] && (cephChecks || !cephReport) && (!cephSince || cephSince.lasted(blocking || cephHealth == 'HEALTH_ERR' ? '3m' : '15m'))
since: cephSince
title: Ceph is ${cephHealth}${? with ${cephChecks.take(3).map(c, c[0])}}
summary: >-
  Ceph is ${cephHealth}${? for ${age(cephSince)}}${?: ${abridge(cephChecks.map(c, c[0] + ' (' + c[2] + ')').join('; '), 450)}}.
  ${?Not ready: ${unready.take(4).map(p, p.name)}.} ${?Scaled to zero: ${stopped.take(4).map(d, d.name)}.} ${?The daemons concerned run on ${hosts.take(5)}.}
evidence: ["cephChecks.map(c, c[2])", cephHealth]
blames: [unready, stopped, "hosts.map(n, ref('Node', n))"]
affects: ["blocking || cephCodes.contains('SLOW_') ? cephWaiters : null", "seen('StorageCluster.ocs.openshift.io', cephNamespace)"]
explains: [workload.pod-stuck-creating, storage.claim-pending]
remedy:
- do: cephToolbox
- text: Read what each code is about.
  command: oc exec -n ${cephNamespace} deploy/rook-ceph-tools -- ceph health detail
- text: Scale ${stopped.map(d, d.name)} up again, once whoever stopped them has finished.
  command: oc scale ${stopped.first()} --replicas=1
  if: stopped
- text: Bring back the daemons that are down, or their nodes. Until then drain no other storage node, and neither delete an OSD's claim nor Rook's disruption budgets.
  command: oc get pods -n ${cephNamespace} -o wide -l 'app in (rook-ceph-mon,rook-ceph-osd,rook-ceph-mgr,rook-ceph-mds)'
  if: down || blocking
- text: Check the disks of the slow OSDs, and the network between their nodes.
  command: oc exec -n ${cephNamespace} deploy/rook-ceph-tools -- ceph osd perf
  if: cephCodes.contains('SLOW_')
- text: Each replica needs an OSD in its own failure domain. Add storage nodes or disks, or correct the pool's size and failureDomain.
  command: oc exec -n ${cephNamespace} deploy/rook-ceph-tools -- ceph osd tree
  if: "!down && cephCodes.matches('TOO_FEW_OSDS|PG_DEGRADED|PG_AVAILABILITY')"
- text: Read the crash reports, and then clear the warning with ceph crash archive-all.
  command: oc exec -n ${cephNamespace} deploy/rook-ceph-tools -- ceph crash ls-new
  if: cephCodes.matches('RECENT_(MGR_MODULE_)?CRASH')
- text: Fail the manager over, which restarts its modules.
  command: oc exec -n ${cephNamespace} deploy/rook-ceph-tools -- ceph mgr fail
  if: cephCodes.contains('MGR_MODULE_ERROR')
- text: See why the autoscaler does not correct the number of placement groups.
  command: oc exec -n ${cephNamespace} deploy/rook-ceph-tools -- ceph osd pool autoscale-status
  if: cephCodes.matches('TOO_(MANY|FEW)_PGS|MANY_OBJECTS_PER_PG')
- text: Unset the flags that are left from maintenance. Rook sets and unsets noout by itself during a drain.
  command: oc exec -n ${cephNamespace} deploy/rook-ceph-tools -- ceph osd unset <FLAG>
  if: cephCodes.matches('OSDMAP_FLAGS') && !down
- text: An update of Ceph stopped half-way. Read why the operator does not go on.
  command: oc logs -n ${cephNamespace} deploy/rook-ceph-operator --tail=100
  if: cephCodes.contains('DAEMON_OLD_VERSION')
- text: If the lost monitors cannot come back, restore the quorum from the one that is left. That discards the others.
  destructive: true
  if: unreachable
- do: verifyCeph
variants:
- name: no-quorum
  when: unreachable
  severity: critical
  title: Ceph does not answer
  cause: The operator reaches no quorum of monitors. Most of them are down or cut off, and then no volume can be made or mounted.
- name: data-unavailable
  when: blocking
  severity: error
  title: Some of Ceph's data cannot be read or written
  cause: Placement groups are inactive or CephFS has no active metadata server, so requests for that data hang, and with them mounts and new volumes.
- name: error
  when: cephHealth == 'HEALTH_ERR'
  severity: error
- name: daemons-down
  when: down
  title: Ceph runs with daemons down
  cause: It still serves data, with less redundancy. One more failure may stop it.
- name: past-crash
  when: cephChecks && cephChecks.all(c, c[0].matches('^RECENT_.*CRASH$'))
  title: A Ceph daemon crashed lately and runs again
  cause: Ceph warns for two weeks after a crash, until its report is archived.
