version: 1
id: host.thin-pool-full
about: An LVM thin pool has no space left.
severity: error
priority: 30
eachLine:
  journal: kernel
  match: 'device-mapper: thin: (?P<pool>\S+): switching pool to (?:out-of-data-space|read-only|fail)'
with:
  back:
    journal: kernel
    of: machine
    match: 'device-mapper: thin: (?P<pool>\S+): switching pool to write mode'
    where: it.pool == self.pool && it.time > self.time
recovered: back || !persists(self, '24h')
title: An LVM thin pool is full on ${machine.name}
summary: The kernel reports "${self.text}"${?, last ${self.time}}.
cause: Writes to every volume of the pool hang or fail, although df shows free space in them.
explains: [service-down, failed-write, stall, damaged-filesystem, host.io-error]
remedy:
- text: Find the pool, and extend it with lvextend.
  command: lvs -o +data_percent,metadata_percent
