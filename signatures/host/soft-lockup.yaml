version: 1
id: host.soft-lockup
about: A CPU was stuck in the kernel, or not scheduled by the hypervisor.
severity: error
tags: [starvation]
priority: 10
eachLine:
  journal: kernel
  match:
  - 'BUG: soft lockup - CPU#\d+ stuck for (?P<seconds>\d+)s'
  - 'Watchdog detected hard LOCKUP'
  - 'rcu_(?:sched|preempt) (?:self-)?detected stall'
  measure: seconds
recovered: "!persists(self, '6h')"
title: CPUs lock up on ${machine.name}
summary: >-
  The kernel reported a lockup or stall ${plural(self.count, 'time')}${?, last ${self.time}}: "${clip(self.text, 180)}".
  ${if self.max > 0}The longest lasted ${int(self.max)} seconds.${end}
cause: >-
  On a virtual machine, the hypervisor usually withheld the CPU (overcommit, a snapshot or a migration). On bare metal, kernel code or a
  real-time task spins.
variants:
- name: once
  when: self.count < 2
  severity: warning
explains: [host.hung-task, host.cpu-saturated, host.crio-overloaded, host.ovs-starved, host.runtime-down, host.clock-stepped, host.nic-hang]
remedy:
- text: Check CPU ready and steal time on the hypervisor. If the traces always show one function, update the kernel or that module.
  command: journalctl -k | grep -A30 'soft lockup'
