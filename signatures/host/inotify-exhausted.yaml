version: 1
id: host.inotify-exhausted
about: The inotify watches or instances of a user are used up.
severity: error
priority: 20
eachLine:
  journal: "*"
  match:
  - 'inotify_add_watch.*[Nn]o space left on device'
  - 'inotify watch limit reached'
  - '(?:inotify_init1?|fsnotify watcher|allocate directory watch|inotify (?:fd|object)).{0,4} [Tt]oo many open files'
where: persists(self, '30m')
with:
  name: "'fs.inotify.max_user_' + (self.text.contains('many open files') ? 'instances' : 'watches')"
  limit: machine.sysctls[name]
when: self.count >= 3 || machine.failedUnits
title: ${machine.name} has run out of inotify capacity
summary: >-
  ${self.log.unit} logged "${abridge(self.gist, 300)}" ${plural(self.count, 'time')}${?, last ${self.time}}. The limit is ${name}${? = ${limit}}.
cause: The error speaks of space or files, but what is used up is the inotify limit that all processes of one user share.
evidence: [limit]
explains: [service-down, host.kubelet-start]
remedy:
- text: Raise the limit, and keep it in a Tuned profile or /etc/sysctl.d.
  command: "sysctl -w ${name + (name.endsWith('watches') ? '=1048576' : '=8192')}"
references:
- https://github.com/systemd/systemd-stable/blob/565916c245b53b49f5917f5326d21246f46ae3db/src/basic/inotify-util.c
