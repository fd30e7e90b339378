version: 1
id: host.cpu-saturated
about: The load has been far above the number of CPUs for a quarter of an hour.
severity: warning
tags: [stall]
each: Host
where: self.cpus > 0 && self.load.fifteen > double(self.cpus * 3) && self.load.one > double(self.cpus * 3)
with:
  top: self.processes.busiest.take(3)
title: ${self.name} is overloaded
summary: >-
  The load average is ${self.load.one}, ${self.load.five}, ${self.load.fifteen} on ${plural(self.cpus, 'CPU')}.
  ${?The busiest are ${top.map(p, p.name + ' (' + string(int(p.cpu)) + '% CPU)').join(', ')}.}
cause: Far more tasks want to run than there are CPUs, so daemons miss their deadlines.
evidence: [self.load, top]
variants:
- name: severe
  when: self.load.fifteen > double(self.cpus * 8)
  severity: error
explains: [host.crio-overloaded, host.ovs-starved, host.runtime-down]
remedy:
- text: Limit or move the busiest workloads, or add CPUs.
  command: top -b -n 1 | head -20
