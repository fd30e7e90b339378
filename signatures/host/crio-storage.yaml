version: 1
id: host.crio-storage
about: Container storage is corrupt.
severity: error
tags: [failed-write]
priority: 20
eachLine:
  from: [crio, otherRuntimes, kubelet]
  match:
  - 'layer not known'
  - '(?:readlink|stat|open) "?/var/lib/containers/storage/overlay(?:-layers|-images)?\b\S*: (?:no such file or directory|invalid argument)'
  - 'error reading image .* unexpected end of JSON input'
where: >-
  (self.count >= 3 || self.text.contains('level=fatal')) && persists(self, '15m') && !self.text.matches('/merged|/diff/|(?i)filesystem
  stats|disk usage|remov|delet')
title: Container storage is corrupt on ${machine.name}
summary: "${self.log.unit} failed ${plural(self.count, 'time')}${?, last ${self.time}}: ${abridge(self.gist, 400)}"
cause: CRI-O's records in /var/lib/containers/storage name layers that are gone, usually after a power loss or a full disk.
explains: [service-down]
affects:
- machine.pods().filter(p, p.status.phase == 'Pending' || p.containers().exists(c, c.state.waiting.reason.startsWith('CreateContainer')))
remedy:
- do: wipeContainerStorage
  with: {nodeName: machine.name}
