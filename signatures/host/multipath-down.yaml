version: 1
id: host.multipath-down
about: A multipath device has lost all its paths.
severity: error
tags: [lost-server]
priority: 30
eachLine:
  journal: multipathd
  match: '(?P<device>\S+): remaining active paths: 0'
with:
  back:
    journal: multipathd
    of: machine
    match: '(?P<device>\S+): (?:remaining active paths: [1-9]|map flushed|devmap removed)'
    where: it.device == self.device && it.time > self.time
recovered: back || machine.bootedAt && self.time && self.time < time(machine.bootedAt) || !persists(self, '24h')
title: Multipath device ${self.device} of ${machine.name} has no path left
summary: multipathd reports "${self.text}"${?, last ${self.time}}, and no path has come back.
cause: Every path to the LUN has failed, so its I/O is queued or fails. The fault lies in the fabric, the iSCSI network or the array.
explains: [service-down, stall, damaged-filesystem, host.io-error, host.iscsi-down]
remedy:
- text: Read the state of the paths, then check zoning, cabling and the LUN's mapping.
  command: multipath -ll ${self.device}
references:
- https://github.com/opensvc/multipath-tools/blob/c2fcdaf138260800d0cec4addf81ed27b5040bd8/libmultipath/structs_vec.c
