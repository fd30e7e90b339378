version: 1
id: host.cannot-fork
about: Processes or threads cannot be created.
severity: error
tags: [starvation]
priority: 10
eachLine:
  journal: "*"
  match:
  - '(?:fork(?:/exec \S+)?|fork: retry|pthread_create failed|Failed to fork): [Rr]esource temporarily unavailable'
  - 'runtime: failed to create new OS thread'
  - 'fork rejected by pids controller in (?P<cgroup>\S+)'
where: (self.count >= 3 || self.cgroup) && persists(self, '1h')
with:
  top: machine.processes.byThreads.first()
title: Processes cannot be started on ${machine.name}
summary: >-
  ${self.log.unit} logged "${abridge(self.gist, 320)}" ${plural(self.count, 'time')}${?, last ${self.time}}.
  ${if top.threads > 500}${top.name} has ${top.threads} threads.${end}
cause: "A PID limit is reached: kernel.pid_max, the TasksMax of a unit, or the nproc limit of a user."
variants:
- name: cgroup
  when: self.cgroup
  severity: warning
  title: A cgroup on ${machine.name} has reached its PID limit
  cause: The container or unit has as many threads as its pids.max allows. The kernel says so only once.
echoes:
- "'Resource temporarily unavailable'"
- "'resource temporarily unavailable'"
remedy:
- text: Find what holds the threads. Raise podPidsLimit or TasksMax only if they are needed.
  command: ps -eo nlwp,pid,cgroup,comm --sort=-nlwp | head
