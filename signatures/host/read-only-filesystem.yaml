version: 1
id: host.read-only-filesystem
about: A filesystem that must be writable is mounted read-only.
severity: error
tags: [damaged-filesystem]
priority: 20
each: Host
with:
  mount: >-
    self.mounts.filter(m, m.readOnly && m.type.matches('^(xfs|ext[234]|btrfs)$') &&
    (m.mount.matches('^/(home|tmp|var(/log|/lib(/[^/]+)?)?)$') || m.mount == '/' && !self.mounts.exists(o, o.mount == '/sysroot'))).first()
when: mount
title: ${mount.mount} is read-only on ${self.name}
summary: >-
  ${mount.device} is mounted read-only on ${mount.mount} (${mount.type}, ${clip(mount.options, 80)}).
  ${?Failed units: ${self.failedUnits.take(4).map(u, u.name).join(', ')}.}
cause: The kernel remounts a filesystem read-only after an I/O or consistency error. A faulty /etc/fstab has the same effect.
evidence: [mount]
explains: [service-down, failed-write]
affects:
- self.pods()
remedy:
- text: Look for the error that preceded it.
  command: journalctl -k -p err
- do: drain
  if: drainable
- text: Mend the storage, check the filesystem while it is unmounted, and reboot.
  destructive: true
- do: uncordon
  if: drainable
