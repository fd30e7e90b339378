version: 1
id: host.too-many-open-files
about: A service or the whole host cannot open more files.
severity: error
priority: 10
eachLine:
  journal: "*"
  match:
  - '[Tt]oo many open files'
  - 'VFS: file-max limit (?P<limit>\d+) reached'
where: >-
  (self.count >= 3 || self.limit) && persists(self, '30m') && !self.text.matches('inotify|fsnotify|allocate directory watch|creat\\w+
  (?:\\w+ )?watcher')
title: ${self.log.unit} has run out of file descriptors on ${machine.name}
summary: ${self.log.unit} logged "${abridge(self.gist, 300)}" ${plural(self.count, 'time')}${?, last ${self.time}}.
cause: The process has reached its limit on open files (LimitNOFILE), through a leak or through load.
variants:
- name: host
  when: self.limit || self.text.contains('files in system')
  title: ${machine.name} has run out of file handles
  cause: The host has reached fs.file-max, so no process can open a file.
echoes:
- "'too many open files'"
- "'Too many open files'"
remedy:
- text: Find the process with the most descriptors. Mend the leak, or raise the limit.
  command: find /proc/[0-9]*/fd -type l | cut -d/ -f3 | uniq -c | sort -n | tail
