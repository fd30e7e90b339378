version: 1
id: host.memory-exhausted
about: The host has almost no memory available.
severity: error
priority: 10
each: Host
where: self.memory.available != null && self.memory.available * 25 < self.memory.total && self.memory.available < 2147483648
with:
  memory: self.memory
  top: self.processes.byMemory.take(3)
title: ${self.name} is almost out of memory
summary: >-
  Only ${bytes(memory.available)} of ${bytes(memory.total)} is available. ${?The most is held by
  ${top.map(p, p.name + ' (' + bytes(p.rss) + (p.count > 1 ? ' in ' + string(p.count) + ' processes)' : ')')).join(', ')}.}
  ${if memory.swapTotal}${bytes(memory.swapTotal - memory.swapFree)} of swap is in use.${end}
cause: With no memory left for the page cache, the host stalls on disk reads, and the OOM killer comes next.
evidence: [memory, top]
variants:
- name: shared
  when: memory.shared * 2 > memory.total
  cause: Shared memory and tmpfs files take ${bytes(memory.shared)}. They belong to no process, so killing one frees nothing.
  remedy:
  - text: Find the full tmpfs.
    command: df -h -t tmpfs; ipcs -m
  - text: Remove the files in it that no program needs. They have no copy on disk.
    destructive: true
explains: [service-down, stall, starvation]
remedy:
- text: Limit, restart or move the largest consumer, or add memory.
  command: ps -eo pid,rss,cgroup,comm --sort=-rss | head
