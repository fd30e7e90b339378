version: 1
id: host.io-error
about: A disk fails reads or writes.
severity: error
priority: 20
eachLine:
  journal: kernel
  match:
  - '(?:I/O error|critical (?:medium|target|nexus) error|timeout error|device offline error), dev (?P<device>[\w-]+), sector'
  - 'Buffer I/O error on dev(?:ice)? (?P<device>[\w-]+)'
  - 'nvme (?P<device>nvme\d+): (?:I/O .*timeout, reset controller|controller is down)'
where: "!self.device.matches('^(fd|sr|loop|nbd|zram)')"
with:
  damage:
    journal: kernel
    of: machine
    match:
    - 'XFS \((?P<device>[^)]+)\): .*(?:Shutting down filesystem|[Ff]ilesystem has been shut down|Metadata corruption detected|Metadata CRC error|Corruption detected|Unmount and run xfs_repair)'
    - 'EXT4-fs error \(device (?P<device>[^)]+)\)'
    - 'EXT4-fs \((?P<device>[^)]+)\): Remounting filesystem read-only'
    where: persists(it, '6h')
  hung:
    journal: kernel
    of: machine
    match: 'INFO: task (?P<task>.+?):\d+ blocked for more than'
    where: persists(it, '6h')
  mount: machine.mounts.filter(m, m.device.startsWith('/dev/' + self.device)).first()
when: self.count >= 3 || damage || self.text.contains('medium error')
recovered: "!persists(self, damage ? '24h' : '3h')"
title: Disk ${self.device} of ${machine.name} fails with I/O errors
summary: >-
  The kernel logged "${clip(self.text, 180)}" ${plural(self.count, 'time')}${?, last ${self.time}}. ${?The disk holds ${mount.mount}.}
  ${?Then: "${clip(damage.first().text, 200)}".} ${?${hung.first().task} is blocked on it.}
cause: The disk is failing, or the path to it was lost.
explains: [service-down, failed-write, stall, damaged-filesystem]
remedy:
- text: Check the disk, its controller and the storage behind it, and replace what has failed. On RHCOS, run this in toolbox.
  command: smartctl -a /dev/${self.device}
