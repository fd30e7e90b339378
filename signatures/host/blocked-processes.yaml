version: 1
id: host.blocked-processes
about: Many processes wait in uninterruptible sleep.
severity: error
tags: [stall]
each: Host
where: self.processes.blocked >= 10 && self.load.fifteen >= 8.0 || self.pressure.io.full > 50.0
title: Processes on ${self.name} are stalled on I/O
summary: >-
  ${if self.processes.blocked}In uninterruptible sleep (state D):
  ${self.processes.blockedPrograms.take(4).map(p, p.name + ' (' + string(p.count) + ')').join(', ')}.${end} ${?The load average is ${self.load.five}.}
  ${if self.pressure.io.full > 10.0}All tasks waited for I/O ${self.pressure.io.full}% of the time.${end}
cause: A disk or a network filesystem is stalled or saturated.
evidence: [self.processes.blockedPrograms, self.pressure.io.full, self.load]
explains: [host.cpu-saturated, host.crio-overloaded, host.runtime-down]
remedy:
- text: See where they wait, and which device is busy. On RHCOS, run iostat in toolbox.
  command: ps -eo pid,stat,wchan:32,comm | awk '$2 ~ /D/'; iostat -x 1 3
