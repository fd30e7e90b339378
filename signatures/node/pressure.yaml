version: 1
id: node.pressure
about: A node is short of disk, memory or process IDs, and evicts pods.
layer: health
severity: error
priority: 35
each: Node
where: self.is('DiskPressure', 'True') || self.is('MemoryPressure', 'True') || self.is('PIDPressure', 'True')
with:
  pressure: self.status.conditions.filter(c, c.type.endsWith('Pressure') && c.status == 'True').first()
  short: "{'DiskPressure': 'disk space', 'MemoryPressure': 'memory', 'PIDPressure': 'process IDs'}[pressure.type]"
  pods: seen(self.pods())
  evicted: pods.filter(p, p.status.reason == 'Evicted')
  told: self.warnings().filter(e, e.reason in ['FreeDiskSpaceFailed', 'ImageGCFailed', 'EvictionThresholdMet', 'SystemOOM'])
  detail: evicted.filter(p, p.status.message.contains('low on resource')).first().status.message
group: ${pressure.type}
since: pressure
title: ${if size(members) > 1}${plural(size(members), 'node')} are${else}Node ${self.name} is${end} short of ${short}
summary: >-
  ${pressure.type} is True on ${members.map(n, n.name)} (${pressure.reason}: ${pressure.message}).
  ${told.take(2).map(e, e.reason + ': ' + clip(e.message, 200)).join(' ')}
  ${if evicted}It has evicted ${plural(size(evicted), 'pod')}. ${clip(detail, 240)}${end}
cause: Below its eviction threshold, the kubelet evicts pods and taints the node, so that no new pod starts there.
evidence: [pressure, told, detail]
affects: [pods]
echoes:
- "'node.kubernetes.io/' + pressure.type.lowerAscii().replace('pressure', '-pressure')"
- "'[' + pressure.type + ']'"
remedy:
- text: See what fills the disk.
  command: oc debug node/${self.name} -- chroot /host du -xh --max-depth=3 --threshold=1G /var
  if: pressure.type == 'DiskPressure'
- text: Remove unused images, then limit the pod or log that grows, or enlarge the disk.
  command: oc debug node/${self.name} -- chroot /host crictl rmi --prune
  destructive: true
  if: pressure.type == 'DiskPressure'
- text: Find the pods that use the most, and give them limits or move them.
  command: oc describe node ${self.name}
