version: 1
id: host.filesystem-error
about: The kernel found a filesystem corrupt, or shut it down.
severity: error
priority: 20
eachLine:
  journal: kernel
  match:
  - 'XFS \((?P<device>[^)]+)\): .*(?:Shutting down filesystem|[Ff]ilesystem has been shut down|Metadata corruption detected|Metadata CRC error|Corruption detected|Unmount and run xfs_repair)'
  - 'EXT4-fs error \(device (?P<device>[^)]+)\)'
  - 'EXT4-fs \((?P<device>[^)]+)\): Remounting filesystem read-only'
with:
  machine: source(self)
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
  The kernel reports "${clip(self.text, 220)}"${self.time ? ', last ' + string(self.time) : ''}. ${all ? 'Before that: "' +
  clip(all.first().text, 200) + '".' : ''} ${mount ? 'It is mounted ' + (mount.readOnly ? 'read-only ' : '') + 'on ' + mount.mount + '.' :
  ''}
cause: >-
  Corrupt metadata or a failed write makes the kernel stop the filesystem or turn it read-only. It stays so until it is repaired and
  mounted again.
evidence: [mount]
explains:
- host.unit-*
- host.runtime-down
- host.kubelet-registration
- host.no-space
- host.kubelet-start
- host.crio-storage
- host.crio-config
- host.read-only-filesystem
- host.hung-task
- host.blocked-processes
echoes:
- "'/dev/' + self.device"
remedy:
- text: Rule out the storage below it.
  command: journalctl -k -p err
- text: >-
    Unmount it, take a snapshot, and repair it with xfs_repair or e2fsck. A worker node is quicker to replace. Take down a control-plane node only
    while every other etcd member is healthy.
  destructive: true
