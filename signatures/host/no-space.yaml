version: 1
id: host.no-space
about: A host's services fail to write for lack of space.
layer: health
severity: error
tags: [failed-write]
priority: 32
eachLine:
  journal: "*"
  match: '[Nn]o space left on device'
where: self.count >= 3 && persists(self, '15m') && !self.text.matches('inotify|cgroup|keyring|session key|/pods/.*/volumes/')
when: "!(machine.filesystems && machine.inodes)"
title: Services on ${machine.name} have no space left to write
summary: "${self.log.unit} failed ${plural(self.count, 'time')}${?, last ${self.time}}: ${abridge(self.gist, 320)}"
cause: The filesystem behind that path is out of space or of inodes.
explains: [service-down]
remedy:
- text: On the host, find the full filesystem.
  command: df -h; df -i
