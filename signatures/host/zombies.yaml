version: 1
id: host.zombies
about: A parent process does not reap its children.
severity: warning
each: Host
where: self.processes.zombies >= 500 || self.limits.pids && self.processes.zombies * 50 > self.limits.pids.max
with:
  parent: self.processes.zombieParents.first()
title: Zombie processes pile up on ${self.name}
summary: >-
  ${self.processes.zombies} processes are defunct, mostly ${self.processes.zombiePrograms.first().name}.
  ${if parent}${parent.name} (PID ${parent.pid}) is the parent of ${parent.zombies}.${end}
cause: Their parent never waits for them, as when a container without an init process runs exec probes. Each one holds a PID.
evidence: [self.processes.zombies, parent]
remedy:
- text: Restart the parent, and run its container under an init process.
