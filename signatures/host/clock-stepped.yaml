version: 1
id: host.clock-stepped
about: The host's clock keeps jumping.
severity: warning
eachLine:
  journal: chronyd
  match:
  - 'System clock wrong by'
  - '(?:Forward|Backward) time jump detected'
where: countWithin(self, '6h') >= 3 && persists(self, '1h')
title: The clock of ${machine.name} keeps jumping
summary: >-
  chronyd had to correct it ${plural(self.count, 'time')}${?, last ${self.time}}: "${self.text}".
cause: Something else sets the clock, such as the hypervisor's time sync, or the NTP sources disagree.
remedy:
- text: Turn off time sync in the guest tools, and compare the sources.
  command: chronyc -n sourcestats
references:
- https://github.com/mlichvar/chrony/blob/8f2db839de0c4c8683ec460819c1ee77a718c770/sched.c
