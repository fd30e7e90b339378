version: 1
id: host.filesystem-error
about: The kernel found a filesystem corrupt, or shut it down.
severity: error
tags: [damaged-filesystem]
priority: 20
eachLine:
  journal: kernel
  match:
  - 'XFS \((?P<device>[^)]+)\): .*(?:Shutting down filesystem|[Ff]ilesystem has been shut down|Metadata corruption detected|Metadata CRC error|Corruption detected|Unmount and run xfs_repair)'
  - 'EXT4-fs error \(device (?P<device>[^)]+)\)'
  - 'EXT4-fs \((?P<device>[^)]+)\): Remounting filesystem read-only'
with:
  mount: machine.mounts.filter(m, m.device.endsWith('/' + self.device)).first()
  all:
    journal: kernel
    of: machine
    match:
    - 'XFS \((?P<device>[^)]+)\): .*(?:orruption|CRC error)'
    - 'EXT4-fs error \(device (?P<device>[^)]+)\)'
    where: it.device == self.device && it.text != self.text
recovered: "machine.bootedAt && self.time && self.time < time(machine.bootedAt) || !persists(self, mount ? '720h' : '6h')"
title: The filesystem on ${self.device} of ${machine.name} has failed
summary: >-
  The kernel reports "${clip(self.text, 220)}"${?, last ${self.time}}. ${?Before that: "${clip(all.first().text, 200)}".} ${if mount}It is mounted
  ${if mount.readOnly}read-only ${end}on ${mount.mount}.${end}
cause: >-
  Corrupt metadata or a failed write makes the kernel stop the filesystem or turn it read-only. It stays so until it is repaired and
  mounted again.
evidence: [mount]
explains: [service-down, failed-write, host.read-only-filesystem, host.hung-task, host.blocked-processes]
echoes:
- "'/dev/' + self.device"
remedy:
- text: Rule out the storage below it.
  command: journalctl -k -p err
- text: >-
    Unmount it, take a snapshot, and repair it with xfs_repair or e2fsck. A worker node is quicker to replace. Take down a control-plane node only
    while every other etcd member is healthy.
  destructive: true
