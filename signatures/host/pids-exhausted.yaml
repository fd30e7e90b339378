version: 1
id: host.pids-exhausted
about: The host has nearly used up its process IDs or threads.
severity: error
priority: 20
each: Host
with:
  which: "['pids', 'threads'].filter(k, self.limits[k].used * 10 > self.limits[k].max * 9).first()"
  limit: self.limits[which]
  top: self.processes.byThreads.first()
  parent: self.processes.zombieParents.first()
when: which
title: ${self.name} is running out of process IDs
summary: >-
  ${limit.used} tasks exist, and ${if which == 'pids'}kernel.pid_max${else}kernel.threads-max${end} is ${limit.max}.
  ${if top}${top.name} has the most: ${plural(top.threads, 'thread')}.${end}
  ${if parent.zombies > 100}${parent.name} has ${parent.zombies} zombie children.${end}
cause: Every thread and zombie takes a PID. At the limit, fork fails with "Resource temporarily unavailable" for every service.
evidence: [limit.used, limit.max, top]
explains: [service-down, host.cannot-fork, host.crio-overloaded, host.cpu-saturated, host.zombies]
affects:
- self.pods()
remedy:
- text: Restart the program that leaks threads, and bound it with podPidsLimit or TasksMax.
  command: ps -eo nlwp,pid,comm --sort=-nlwp | head
