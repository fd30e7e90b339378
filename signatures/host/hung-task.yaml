version: 1
id: host.hung-task
about: Tasks have been stuck in the kernel for minutes.
severity: error
tags: [stall]
priority: 10
eachLine:
  journal: kernel
  match: 'INFO: task (?P<task>.+?):\d+ blocked for more than (?P<seconds>\d+) seconds'
  measure: seconds
with:
  all:
    journal: kernel
    of: machine
    match: 'INFO: task (?P<task>.+?):\d+ blocked for more than'
    where: persists(it, '3h')
  stuck: machine.processes.blockedPrograms.exists(p, p.name.startsWith(self.task))
recovered: "!stuck && !persists(self, '3h')"
title: ${self.task} hangs in the kernel on ${machine.name}
summary: >-
  The kernel reports a hung task: "${self.text}"${?, last ${self.time}}.
  ${if size(all) > 1}Hung tasks: ${all.take(6).map(h, h.task).join(', ')}.${end} ${?Processes in state D at capture: ${machine.processes.blocked}.}
cause: The tasks wait for I/O or for a lock held during I/O, which points to stalled storage. The kernel reports only the first ten.
variants:
- name: once
  when: "!stuck && size(all) < 2 && self.count < 2"
  severity: warning
explains: [stall, host.runtime-down]
remedy:
- text: Read the stack traces to see which filesystem or device they wait for.
  command: journalctl -k | grep -A25 'blocked for more than'
