version: 1
id: host.netdevice-leak
about: A network namespace cannot be torn down.
severity: error
priority: 10
eachLine:
  journal: kernel
  match: 'unregister_netdevice: waiting for (?P<interface>\S+) to become free'
where: self.count >= 6 && persists(self, '10m') && (!self.time || self.time - self.first > duration('5m'))
with:
  # Without a package list, the host may well be a node.
  drainable: >-
    (machine.node().or(null) || !machine.packages || ['cri-o', 'kubelet', 'atomic-openshift-node'].exists(p, machine.packages[p])) &&
    !machine.node().or(null).is('Ready', 'Unknown')
  nodeName: machine.node().name.or(machine.name)
title: A leaked network device blocks pods on ${machine.name}
summary: The kernel logged "${self.text}" ${plural(self.count, 'time')}${?, last ${self.time}}.
cause: A kernel bug has leaked a reference to the device. Creating and deleting network namespaces can hang behind it.
explains: [host.hung-task, host.blocked-processes, host.crio-overloaded, host.runtime-down]
remedy:
- do: drain
  if: drainable
- text: Reboot the host.
  command: systemctl reboot
  destructive: true
- do: uncordon
  if: drainable
- text: Update the kernel, or the leak comes back.
