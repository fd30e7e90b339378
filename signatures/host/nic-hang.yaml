version: 1
id: host.nic-hang
about: A network card's transmit queue hangs.
severity: error
priority: 10
eachLine:
  journal: kernel
  match:
  - 'NETDEV WATCHDOG: (?P<interface>\S+) \(\w+\): transmit queue \d+ timed out'
  - '(?P<interface>[\w.-]+): (?:NETDEV WATCHDOG: CPU|Detected (?:Hardware|Tx) Unit Hang|tx hang)'
recovered: "!persists(self, '1h')"
title: Network card ${self.interface} hangs on ${machine.name}
summary: The kernel logged "${clip(self.text, 200)}" ${plural(self.count, 'time')}${?, last ${self.time}}.
cause: The driver or firmware stopped sending. The host is off the network until the card is reset.
explains: [lost-server, host.link-flapping]
remedy:
- text: Update the driver and firmware.
  command: ethtool -i ${self.interface}
