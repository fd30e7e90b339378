version: 1
id: host.iscsi-down
about: An iSCSI session keeps failing.
severity: error
tags: [lost-server]
priority: 20
eachLine:
  journal: kernel
  match:
  - '(?P<session>session\d+): session recovery timed out'
  - '(?P<session>connection\d+:\d+): detected conn error'
where: self.count >= 5 || self.text.contains('timed out')
with:
  back:
    journal: iscsid
    of: machine
    match: 'is operational after recovery'
    where: it.time > self.time
recovered: back || !persists(self, '1h')
title: ${machine.name} has lost an iSCSI session
summary: The kernel logged "${clip(self.text, 160)}" ${plural(self.count, 'time')}${?, last ${self.time}}.
cause: "The target does not answer or drops the connection: a network fault, a wrong MTU, or two hosts with one initiator name."
explains: [stall, damaged-filesystem, host.io-error]
remedy:
- text: Check the sessions, and that the initiator name is unique.
  command: iscsiadm -m session -P 1; cat /etc/iscsi/initiatorname.iscsi
