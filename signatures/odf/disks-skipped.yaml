version: 1
id: odf.disks-skipped
about: An OSD's prepare job succeeded without making an OSD, because the disk holds old data or no disk matched.
severity: error
each: CephCluster.ceph.rook.io
where: "!self.spec.external.enable && !self.metadata.deletionTimestamp"
with:
  osds: size(list('Deployment', self.namespace).filter(d, d.name.matches('^rook-ceph-osd-[0-9]+$')))
  wanted: sum(self.spec.storage.storageClassDeviceSets.map(s, s.count))
  lacking: cephCodes.contains('TOO_FEW_OSDS') || osds == 0 || osds < wanted
  skipped:
    logs: {pod: rook-ceph-osd-prepare-*}
    match:
    - 'skipping (?:device|osd\.\d+:) "?(?P<device>[^" ]+)"?:? (?P<why>because it contains a filesystem "[^"]+"|belonging to a different ceph cluster|because it has child|that is in use|\[.*(?:Has |LVM|locked|Insufficient).*)'
    - 'osd\.\d+: "?(?P<device>[^" ]+)"? (?P<why>belonging to a different ceph cluster)'
    where: it.log.namespace == self.namespace
  unmatched:
    logs: {pod: rook-ceph-osd-prepare-*}
    match: skipping OSD configuration as no devices matched the storage settings
    where: it.log.namespace == self.namespace
  foreign: seen(skipped).filter(h, h.why.contains('different ceph'))
  used: seen(skipped).filter(h, seen(unmatched).exists(u, u.log.pod == h.log.pod))
  # Every node has system disks that are rightly skipped.
  telling: foreign + used.filter(h, h.why.matches('bluestore|LVM') || h.device.startsWith('/mnt/')) + used
when: lacking && (foreign || unmatched) && self.lasted('15m')
title: Ceph lacks OSDs because ${if telling}their disks are not empty${else}no disk matches its storage settings${end}
summary: >-
  ${self} has ${plural(osds.or(0), 'OSD')}${? of ${wanted}}. The prepare job ${telling.first().or(unmatched.first()).log.pod} ended without making one:
  ${telling.first().or(unmatched.first()).gist}
cause: Rook takes only raw disks that its settings select and that hold no filesystem, partition or data of an earlier Ceph cluster. The job succeeds even if it skips them all.
evidence: [telling.first(), unmatched.first()]
explains: [odf.ceph-unwell, object.failing-state, object.failing-condition]
affects: "seen('StorageCluster.ocs.openshift.io', self.namespace) + self.dependents().filter(d, d.group == 'ceph.rook.io')"
remedy:
- text: Check that the storage settings name the disks that are meant.
  command: oc edit ${cephSettings}
- text: If the data on such a disk is not needed, wipe it. Make sure that it is no system disk, and belongs to no running OSD.
  command: oc debug node/${telling.first().source().spec.nodeName.or('<NODE>')} -- chroot /host sh -c 'wipefs -a <DEVICE> && blkdiscard -z <DEVICE>'
  destructive: true
  if: telling
- text: Restart the operator, which runs the prepare jobs again.
  command: oc rollout restart -n ${self.namespace} deploy/rook-ceph-operator
- do: verifyCeph
references: https://github.com/rook/rook/issues/5310
