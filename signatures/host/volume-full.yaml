version: 1
id: host.volume-full
about: A data, log or boot filesystem is full, or any filesystem nearly so.
severity: error
priority: 10
each: Host
with:
  tight: >-
    self.filesystems.filter(f, f.percent >= 90 && f.available < 21474836480 && !(f.percent >= 98 && f.available < 2147483648 &&
    f.mount.matches('^/(sysroot|etc|run|var(/lib(/(containers|docker|containerd|kubelet|origin|etcd).*)?)?)?$') &&
    !f.mount.contains('/pods/')) && (f.device.startsWith('/dev/') && !f.device.matches('^/dev/(loop|sr)') || f.mount in ['/run', '/tmp']) &&
    !self.mounts.exists(m, m.mount == f.mount && m.type in ['iso9660', 'squashfs', 'udf', 'erofs']))
  full: tight.filter(f, tight.all(o, o.percent <= f.percent)).first()
  held: self.deletedFiles.filter(d, d.size * 10 > full.size && (d.path.startsWith(full.mount) || full.mount == '/sysroot')).first()
  errors:
    journal: "*"
    of: self
    match: '[Nn]o space left on device'
    where: persists(it, '6h') && !it.text.contains('inotify')
  spent: full.percent >= 98 && full.available < 2147483648
  boot: full.mount.matches('^/boot(/|$)')
  ostree: self.os.id == 'rhcos' || self.packages['rpm-ostree'] || self.filesystems.exists(f, f.mount == '/sysroot')
when: full
title: ${full.mount} is ${if !spent}nearly ${end}full on ${self.name}
summary: >-
  ${full.mount} (${full.device}) is ${full.percent}% full, with ${bytes(full.available)} of ${bytes(full.size)} left. ${if held}${held.process} (PID
  ${held.pid}) holds the deleted file ${held.path} open, which takes ${bytes(held.size)}.${end}
  ${if errors}${errors.first().log.unit} logs "${abridge(errors.first().gist, 200)}".${end}
  ${?Failed units: ${self.failedUnits.take(4).map(u, u.name).join(', ')}.}
cause: Whatever writes to this disk fails once no space is left.
evidence: [full, held]
variants:
- name: nearly
  when: "!spent"
  severity: warning
explains: [host.no-space]
echoes:
- "spent ? [full.mount + '/', 'No space left on device', 'no space left on device'] : null"
remedy:
- text: Restart ${held.process}, so that it lets go of the deleted file.
  if: held
- text: Find what takes the space.
  command: du -xh --max-depth=3 ${full.mount} | sort -h | tail
- text: See which deployments keep a kernel there. Never delete one by hand.
  command: rpm-ostree status
  if: boot && ostree
- text: Remove the previous deployment. The host can then no longer be rolled back to it.
  command: rpm-ostree cleanup --rollback
  destructive: true
  if: boot && ostree
- text: Remove old kernels with the package manager, never by hand, and keep the one that runs.
  destructive: true
  if: boot && !ostree
- text: >-
    Remove what is not needed, or enlarge the filesystem. Never delete by hand in /var/lib/etcd, /var/lib/kubelet, the container runtime's store
    or /ostree.
  destructive: true
  if: '!boot'
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-monitoring-operator/NodeFilesystemAlmostOutOfSpace.md
