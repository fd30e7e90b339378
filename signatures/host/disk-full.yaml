version: 1
id: host.disk-full
about: A filesystem that the system or the container runtime needs is full.
severity: error
priority: 30
each: Host
with:
  full: >-
    self.filesystems.filter(f, f.percent >= 98 && f.available < 2147483648 &&
    f.mount.matches('^/(sysroot|etc|run|var(/lib(/(containers|docker|containerd|kubelet|origin|etcd).*)?)?)?$') &&
    !f.mount.contains('/pods/') && (f.device.startsWith('/dev/') && !f.device.matches('^/dev/(loop|sr)') || f.mount in ['/run', '/tmp']) &&
    !self.mounts.exists(m, m.mount == f.mount && m.type in ['iso9660', 'squashfs', 'udf', 'erofs'])).first()
  held: self.deletedFiles.filter(d, d.size * 10 > full.size && (d.path.startsWith(full.mount) || full.mount == '/sysroot')).first()
  errors:
    journal: "*"
    of: self
    match: '[Nn]o space left on device'
    where: persists(it, '6h') && !it.text.contains('inotify')
when: full
title: ${full.mount} is full on ${self.name}
summary: >-
  ${full.mount} (${full.device}) is ${full.percent}% full, with ${bytes(full.available)} of ${bytes(full.size)} left. ${if held}${held.process} (PID
  ${held.pid}) holds the deleted file ${held.path} open, which takes ${bytes(held.size)}.${end}
  ${if errors}${errors.first().log.unit} logs "${abridge(errors.first().gist, 200)}".${end}
  ${?Failed units: ${self.failedUnits.take(4).map(u, u.name).join(', ')}.}
cause: With no space left on the disk, services cannot write their state, and images and containers cannot be created.
evidence: [full, held]
explains: [service-down, failed-write, host.volume-full]
affects:
- self.node()
- self.pods()
remedy:
- text: Restart ${held.process}, so that it lets go of the deleted file.
  if: held
- text: Find what takes the space.
  command: du -xh --max-depth=3 --threshold=500M ${full.mount} | sort -h | tail
- text: Remove old journals and unused images, or enlarge the disk.
  command: journalctl --vacuum-size=500M; crictl rmi --prune
  destructive: true
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-monitoring-operator/NodeFilesystemAlmostOutOfSpace.md
