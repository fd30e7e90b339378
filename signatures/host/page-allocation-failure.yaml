version: 1
id: host.page-allocation-failure
about: The kernel repeatedly finds no contiguous memory.
severity: warning
tags: [starvation]
priority: 10
eachLine:
  journal: kernel
  match: '(?P<task>\S+): page allocation failure[:.] order:(?P<order>\d+)'
where: self.count >= 3 && persists(self, '1h')
title: Kernel memory allocations fail on ${machine.name}
summary: ${self.task} met a page allocation failure (order ${self.order}) ${plural(self.count, 'time')}${?, last ${self.time}}.
cause: Free memory is too low or too fragmented for the request. Drivers then drop packets or fail I/O.
remedy:
- text: Check the free blocks of each order, and raise vm.min_free_kbytes.
  command: cat /proc/buddyinfo
