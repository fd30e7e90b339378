version: 1
id: host.ovs-starved
about: Open vSwitch stalls for many seconds at a time.
severity: warning
tags: [starvation]
eachLine:
  journal: ovs*
  match: 'Unreasonably long (?P<ms>\d{5,})ms poll interval'
  measure: ms
where: countWithin(self, '30m') >= 5
title: Open vSwitch stalls on ${machine.name}
summary: >-
  ${self.log.unit} logged an unreasonably long poll interval ${plural(self.count, 'time')}${?, last ${self.time}}, the longest ${int(self.max)} ms.
cause: It gets too little CPU or memory, and sets up no flows meanwhile.
remedy:
- text: Check the host's load and steal time, and the CPUs reserved for the system.
  command: top -b -n 1 | head -20
references:
- https://github.com/openvswitch/ovs/blob/d6a632a9b16e5dca2e51eefded3a545e68ea6ba3/lib/timeval.c
