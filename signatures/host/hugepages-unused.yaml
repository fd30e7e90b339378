version: 1
id: host.hugepages-unused
about: Huge pages that nothing uses leave the host short of memory.
severity: error
priority: 20
each: Host
where: self.memory.hugePagesFree * 2 > self.memory.total
with:
  kills:
    journal: kernel
    of: self
    match: 'Out of memory(?: \(oom_kill_allocating_task\))?: Kill(?:ed)? process \d+ \((?P<victim>.+?)\)(?: total-vm:\d+kB, anon-rss:(?P<rss>\d+)kB)?'
    measure: rss
    where: persists(it, '12h')
when: self.memory.available * 20 < self.memory.total || seen(kills)
title: Unused huge pages leave ${self.name} short of memory
summary: >-
  HugePages reserve ${bytes(self.memory.hugePages)} of ${bytes(self.memory.total)}, and ${bytes(self.memory.hugePagesFree)} of that is unused. Only
  ${bytes(self.memory.available)} is available. ${?The OOM killer has killed ${kills.take(3).map(k, k.victim).join(', ')}.}
cause: Memory reserved as huge pages is closed to ordinary processes, used or not.
evidence: [self.memory.hugePages, self.memory.hugePagesFree]
explains: [service-down, stall, starvation, host.memory-exhausted, host.out-of-memory]
remedy:
- text: Lower vm.nr_hugepages, or hugepages= on the kernel command line or in the PerformanceProfile.
