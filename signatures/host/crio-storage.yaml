version: 1
id: host.crio-storage
about: Container storage is corrupt.
severity: error
priority: 20
eachLine:
  journal: crio|containerd|dockerd*|kubelet*|hyperkube|kubenswrapper|*-node|microshift
  match:
  - 'layer not known'
  - '(?:readlink|stat|open) "?/var/lib/containers/storage/overlay(?:-layers|-images)?\b\S*: (?:no such file or directory|invalid argument)'
  - 'error reading image .* unexpected end of JSON input'
where: >-
  (self.count >= 3 || self.text.contains('level=fatal')) && persists(self, '15m') && !self.text.matches('/merged|/diff/|(?i)filesystem
  stats|disk usage|remov|delet')
with:
  machine: source(self)
title: Container storage is corrupt on ${machine.name}
summary: "${self.log.unit} failed ${plural(self.count, 'time')}${self.time ? ', last ' + string(self.time) : ''}: ${abridge(self.gist, 400)}"
cause: CRI-O's records in /var/lib/containers/storage name layers that are gone, usually after a power loss or a full disk.
explains: [host.unit-*, host.runtime-down, host.kubelet-registration]
affects:
- >-
  machine.pods().or([]).filter(p, p.status.phase == 'Pending' || p.containers().exists(c,
  c.state.waiting.reason.startsWith('CreateContainer')))
remedy:
- text: Drain the node, unless it is the only one. Take down a control-plane node only while every other etcd member is healthy.
  command: oc adm drain ${machine.name} --ignore-daemonsets --delete-emptydir-data
  destructive: true
- text: On the host, over SSH, remove the pods, wipe the container storage and reboot. Every image is pulled again, so its registry must be in reach.
  command: systemctl stop kubelet && crictl rmp -fa; systemctl stop crio && crio wipe -f && systemctl reboot
  destructive: true
- text: Once the node is Ready, let pods back onto it.
  command: oc adm uncordon ${machine.name}
