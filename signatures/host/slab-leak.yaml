version: 1
id: host.slab-leak
about: The kernel's own allocations have taken a large share of memory.
severity: error
priority: 20
each: Host
where: self.memory.total > 0 && (self.memory.slabUnreclaimable + self.memory.percpu) * 5 > self.memory.total * 2
with:
  kills:
    journal: kernel
    of: self
    match: 'Out of memory(?: \(oom_kill_allocating_task\))?: Kill(?:ed)? process \d+ \((?P<victim>.+?)\)(?: total-vm:\d+kB, anon-rss:(?P<rss>\d+)kB)?'
    measure: rss
    where: persists(it, '12h')
title: Kernel slab memory is using up ${self.name}
summary: >-
  Unreclaimable slab (SUnreclaim) takes ${bytes(self.memory.slabUnreclaimable)} of
  ${bytes(self.memory.total)}${if self.memory.percpu > 1073741824}, and Percpu ${bytes(self.memory.percpu)}${end}. ${if self.slabs}The largest caches
  are ${self.slabs.take(3).map(s, s.name + ' (' + bytes(s.size) + ')').join(', ')}.${end}
  ${?The OOM killer has killed ${kills.take(3).map(k, k.victim).join(', ')}.}
cause: >-
  The memory is held by the kernel, not by a process: a driver or module leaks it, or dead cgroups pile up. Killing processes does not
  return it.
evidence:
- self.memory.slabUnreclaimable
- self.slabs.first()
explains: [service-down, stall, starvation, host.memory-exhausted, host.out-of-memory]
remedy:
- text: Watch which cache grows, then update the kernel or the module that owns it.
  command: slabtop -o -s c | head -20
- do: drain
  if: drainable
- text: Reboot the host to get the memory back.
  command: systemctl reboot
  destructive: true
- do: uncordon
  if: drainable
