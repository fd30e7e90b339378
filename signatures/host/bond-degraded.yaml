version: 1
id: host.bond-degraded
about: A bond has lost a port, or its LACP partner.
severity: warning
priority: 10
each: Host
with:
  bond: self.bonds.filter(b, b.ports && (b.partner == '00:00:00:00:00:00' || b.ports.exists(p, p.status == 'down'))).first()
  down: bond.ports.filter(p, p.status == 'down')
when: bond
title: ${bond.name} on ${self.name} has lost a port
summary: "${bond.name} (${bond.mode}) has ${size(down)} of ${plural(size(bond.ports), 'port')} down${?: ${down.map(p, p.name).join(', ')}}."
cause: The cable or the switch port is down, and the bond has lost its redundancy.
evidence:
- down.first().status
- bond.partner
- bond
variants:
- name: down
  when: size(down) == size(bond.ports)
  severity: error
  title: ${bond.name} is down on ${self.name}
  cause: No port has a link, so the bond carries no traffic.
- name: no-partner
  when: bond.partner == '00:00:00:00:00:00'
  severity: error
  title: ${bond.name} on ${self.name} has no LACP partner
  cause: "The partner MAC address is 00:00:00:00:00:00: the switch sends no LACP packets, so its ports are not in a matching port channel."
remedy:
- text: Check the cables and the configuration of the switch ports.
  command: cat /proc/net/bonding/${bond.name}
