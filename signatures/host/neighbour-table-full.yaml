version: 1
id: host.neighbour-table-full
about: The ARP or IPv6 neighbour table overflows.
severity: error
priority: 10
eachLine:
  journal: kernel
  match: 'eighbou?r table overflow'
with:
  name: "'net.' + (self.text.matches('ndisc|ipv6') ? 'ipv6' : 'ipv4') + '.neigh.default.gc_thresh3'"
  limit: machine.sysctls[name]
recovered: "!persists(self, '1h')"
title: The neighbour (ARP) table of ${machine.name} overflows
summary: The kernel logged "${self.text}" ${plural(self.count, 'time')}${?, last ${self.time}}. The limit is ${name}${? = ${limit}}.
cause: The host has more peers than the table holds, so it cannot reach the further ones.
evidence: [limit]
explains: [host.kubelet-registration, host.nfs-not-responding]
affects:
- machine.pods()
remedy:
- text: Raise it, along with gc_thresh1 and gc_thresh2, and keep the values in a Tuned profile or /etc/sysctl.d.
  command: sysctl -w ${name + '=65536'}
