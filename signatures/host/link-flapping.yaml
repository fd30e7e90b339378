version: 1
id: host.link-flapping
about: A network link keeps going down.
severity: error
priority: 20
eachLine:
  journal: kernel
  match:
  - '(?P<interface>[\w.-]+):? NIC Link is Down'
  - '(?P<interface>[\w.-]+): Link (?:is Down|down)$'
where: countWithin(self, '1h') >= 5 && persists(self, '30m') && !self.interface.matches('v[0-9]+$')
title: The link of ${self.interface} flaps on ${machine.name}
summary: >-
  The link went down ${plural(self.count, 'time')}${?, last ${self.time}}: "${self.text}".
cause: The cable, transceiver, switch port or firmware is faulty, or the two ends negotiate badly.
explains: [lost-server, host.bond-degraded, host.interface-errors]
remedy:
- text: Compare the port's counters with the switch's, then change the cable or transceiver.
  command: ethtool -S ${self.interface}
