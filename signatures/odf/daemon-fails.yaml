version: 1
id: odf.daemon-fails
about: A Ceph daemon keeps failing for its disk, its memory limit, its key server or the data of an earlier cluster.
severity: error
each: Pod
where: self.name.matches('^rook-ceph-(mon|osd|mgr|mds|rgw)-') && self.status.phase != 'Succeeded' && !self.is('Ready', 'True') && !self.metadata.deletionTimestamp
with:
  failing: self.containers().filter(c, c.restartCount > 1 && !c.ready && (c.lastState.terminated.exitCode || c.state.terminated.exitCode)).first()
  role: self.name.extract('^rook-ceph-([a-z]+)-')
  logged:
    logs: {pod: rook-ceph-mon-*|rook-ceph-osd-*}
    of: self
    match:
    - '(?P<full>bluefs enospc|bluefs _allocate (?:failed|unable) to allocate|monitor data filesystem reached concerning levels)'
    - '(?P<disk>\(5\) Input/output error|Unexpected IO error)'
    - '(?P<corrupt>rocksdb: Corruption|Corruption: block checksum mismatch|_verify_csum bad)'
    - '(?P<missing>(?:_read_bdev_label|bdev\S* open).*\(2\) No such file or directory|no disk found with OSD ID|unable to open OSD superblock)'
    - '(?P<kms>failed to (?:get|read) (?:key encryption key|secret from (?:vault|kms))|failed to (?:validate|init) (?:kms|vault))'
    - '(?P<stale>handle_auth_bad_method server allowed_methods|existing store.s fsid|does not match monmap fsid)'
  line: "[seen(logged).filter(h, h.full), seen(logged).filter(h, h.disk), seen(logged)].flat().first()"
  starved: failing.lastState.terminated.reason == 'OOMKilled'
when: failing && (starved || line)
since: self.condition('Ready')
title: The disk of ${self.workload().name} ${if line.missing}is missing${else if line.corrupt}holds corrupt data${else}gives I/O errors${end}
summary: >-
  ${self}${? on ${self.spec.nodeName}} has restarted ${plural(failing.restartCount, 'time')}:
  ${if starved}container ${failing.name} was OOMKilled.${else}${clip(line.gist, 320)}${end}
cause: The device has failed, was detached or changed its name, or its store is damaged. Restarts do not mend that.
evidence: ["starved ? failing.lastState.terminated.reason : line"]
explains: [workload.crash-loop, workload.oom-killed, workload.pod-not-ready, workload.deployment-unavailable]
affects: self.workload()
remedy:
- text: Look for the device, and for its errors in the kernel log. Attach it again if it was only detached.
  command: oc debug node/${self.spec.nodeName} -- chroot /host sh -c 'lsblk; dmesg | tail -50'
- text: If it is lost, replace the disk and purge the OSD (in ODF with the ocs-osd-removal template), but only once all placement groups are active without it.
  destructive: true
  if: role == 'osd'
- text: If it is lost and the other monitors have a quorum, scale this one to zero. The operator then makes a new monitor.
  command: oc scale ${self.workload()} --replicas=0
  destructive: true
  if: role == 'mon'
- do: verifyCeph
variants:
- name: memory
  when: starved
  title: ${self.workload().name} is killed at its memory limit
  cause: The daemon needs more memory than its limit gives, above all while it recovers or replays its journal.
  remedy:
  - text: Raise the memory request and limit for ${role}, in spec.resources or for OSDs in the device set. The operator reverts edits to the Deployment.
    command: oc edit ${self.settingsOf().or(cephSettings)}
  - do: verifyCeph
- name: full
  when: line.full
  title: ${self.workload().name} cannot start on its full disk
  cause: The daemon's own database has no space left.
  remedy:
  - text: Enlarge the volume or disk; for a monitor, free other files on the node's filesystem. Remove nothing from the daemon's store.
  - do: verifyCeph
- name: key-server
  when: line.kms
  title: ${self.workload().name} cannot get its encryption key
  cause: The key management server is unreachable or sealed, or its token or certificate has expired.
  remedy:
  - text: Unseal the server, or renew the token Secret and the connection details that spec.security.kms names. Never make the OSD anew for this.
    command: oc get cephcluster -n ${self.namespace} -o jsonpath='{.items[*].spec.security.kms}'
  - do: verifyCeph
- name: other-cluster
  when: line.stale
  title: The monitors do not accept the key or identity of ${self.workload().name}
  cause: Its keyring or data does not fit this cluster. Most often an earlier installation left data on the disk or in dataDirHostPath.
  remedy:
  - text: Compare the fsid in the daemon's data with the cluster's.
    command: oc get cephcluster -n ${self.namespace} -o jsonpath='{.items[*].status.ceph.fsid}'
  - text: Only if the data is an earlier cluster's and is not needed, clear that disk or folder. Otherwise restore the daemon's key.
    destructive: true
  - do: verifyCeph
