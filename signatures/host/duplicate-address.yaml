version: 1
id: host.duplicate-address
about: Another machine uses one of the host's addresses.
severity: error
priority: 20
eachLine:
  journal: kernel|NetworkManager
  match:
  - 'IP address (?P<address>\S+) cannot be configured because it is already in use'
  - 'IPv6 duplicate address (?P<address>[0-9a-f:]+) .*detected'
  - 'conflict detected for IP address (?P<address>\S+)'
where: "!self.address.startsWith('fe80')"
recovered: "!persists(self, '3h')"
title: Address ${self.address} of ${machine.name} is in use elsewhere
summary: "${self.log.unit} found a duplicate address${?, last ${self.time}}: ${clip(self.text, 280)}"
cause: Two machines claim one IP address, so the host goes without it or loses part of its traffic.
explains: [lost-server, host.unit-*, host.no-default-route, host.ovs-bridge]
remedy:
- text: Find the other machine by its MAC address, and give one of the two another address.
references:
- https://github.com/NetworkManager/NetworkManager/blob/355bc902994f8f616bc80dcb451455f7aeb6b809/src/core/devices/nm-device.c
