version: 1
id: host.kernel-panic
about: The kernel crashed.
severity: error
priority: 20
eachLine:
  journal: kernel
  match:
  - 'Kernel panic - not syncing: '
  - 'BUG: (?:unable to handle (?:kernel|page fault)|kernel NULL pointer dereference)'
  - 'kernel BUG at '
  - 'general protection fault(?:, probably for|: 0000)'
with:
  code:
    journal: kernel
    of: machine
    match: 'RIP: 0010:(?:\[<\w+>\] +)*(?P<function>[\w.]+)\+\S+(?: \[(?P<module>\w+)\])?'
    where: "!self.time || age(it) < age(self) + duration('2m')"
  oops:
    journal: kernel
    of: machine
    match: 'BUG: (?:unable to handle|kernel NULL pointer)'
    where: it.text != self.text
recovered: "!persists(self, '72h')"
title: The kernel of ${machine.name} crashed
summary: >-
  The kernel logged "${clip(self.text, 200)}"${?, last ${self.time}}. ${?${clip(oops.first().text, 120)}.}
  ${if code}It was in ${code.first().function}${? of the module ${code.first().module}}.${end} ${?The host runs ${machine.kernel.release}.}
cause: A panic or oops comes from a bug in the kernel or a module, from faulty hardware, or from a sysctl that asks for a panic.
messages: [self]
explains: [host.unclean-reboot, host.soft-lockup, host.hung-task]
affects:
- machine.node()
remedy:
- text: Keep the crash dump for analysis, and update the kernel and any third-party module.
  command: ls -l /var/crash
