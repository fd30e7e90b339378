version: 1
id: host.cgroup-oom
about: A container or unit keeps reaching its own memory limit.
severity: error
eachLine:
  journal: kernel
  match: 'Memory cgroup out of memory: Kill(?:ed)? process \d+ \((?P<victim>.+?)\)(?: total-vm:\d+kB, anon-rss:(?P<rss>\d+)kB)?'
  measure: rss
with:
  cgroups:
    journal: kernel
    of: machine
    match: 'oom-kill:constraint=CONSTRAINT_MEMCG.*oom_memcg=(?P<cgroup>[^,]+),.*task=(?P<task>[^,]+)'
    where: it.task == self.victim
  limits:
    journal: kernel
    of: machine
    match: 'memory: usage \d+kB, limit (?P<limit>\d+)kB'
    where: it.time == self.time
  cgroup: cgroups.first().cgroup
recovered: "!persists(self, '6h')"
title: ${self.victim} is killed at its memory limit on ${machine.name}
summary: >-
  The OOM killer ended ${self.victim} ${plural(self.count, 'time')}${?, last ${self.time}}: "${clip(self.text, 160)}".
  ${?Its cgroup is ${clip(cgroup, 220)}.} ${if limits}The limit is ${bytes(quantity(limits.first().limit) * 1024.0)}.${end}
cause: The process needs more than the memory limit of its own container or unit. The host itself was not short of memory.
variants:
- name: isolated
  when: self.count < 3
  severity: info
- name: seen-on-pod
  when: seen(machine.pods()) && !cgroup.startsWith('/system.slice')
  severity: info
echoes:
- cgroup.extract('[^/]+[.]service')
remedy:
- text: Raise the container's memory limit or the unit's MemoryMax, or find why the process grows. A pod's UID is part of the cgroup's name.
