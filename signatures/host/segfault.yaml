version: 1
id: host.segfault
about: A program keeps crashing with a segmentation fault.
severity: warning
eachLine:
  journal: kernel
  match: '(?P<program>\S+)\[\d+\]: segfault at .* in (?P<object>[^\[ ]+)'
where: self.count >= 5 && persists(self, '1h')
title: ${self.program} keeps crashing on ${machine.name}
summary: ${self.program} died of a segfault in ${self.object} ${plural(self.count, 'time')}${?, last ${self.time}}.
cause: The program or that library has a bug, or its file is damaged.
remedy:
- text: Read the backtrace, and update or reinstall the package.
  command: coredumpctl info ${self.program}
