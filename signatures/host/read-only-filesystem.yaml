version: 1
id: host.read-only-filesystem
about: A filesystem that must be writable is mounted read-only.
severity: error
priority: 20
each: Host
with:
  mount: >-
    self.mounts.filter(m, m.readOnly && m.type.matches('^(xfs|ext[234]|btrfs)$') &&
    (m.mount.matches('^/(home|tmp|var(/log|/lib(/[^/]+)?)?)$') || m.mount == '/' && !self.mounts.exists(o, o.mount == '/sysroot'))).first()
  # Without a package list, the host may well be a node.
  drainable: >-
    (self.node().or(null) || !self.packages || ['cri-o', 'kubelet', 'atomic-openshift-node'].exists(p, self.packages[p])) &&
    !self.node().or(null).is('Ready', 'Unknown')
  nodeName: self.node().name.or(self.name)
when: mount
title: ${mount.mount} is read-only on ${self.name}
summary: >-
  ${mount.device} is mounted read-only on ${mount.mount} (${mount.type}, ${clip(mount.options, 80)}). ${self.failedUnits ? 'Failed units:
  ' + self.failedUnits.take(4).map(u, u.name).join(', ') + '.' : ''}
cause: The kernel remounts a filesystem read-only after an I/O or consistency error. A faulty /etc/fstab has the same effect.
evidence: [mount]
explains:
- host.unit-*
- host.runtime-down
- host.kubelet-registration
- host.no-space
- host.kubelet-start
- host.crio-storage
- host.crio-config
affects:
- self.pods().or([])
remedy:
- text: Look for the error that preceded it.
  command: journalctl -k -p err
- text: Drain the node, unless it is the only one. Take down a control-plane node only while every other etcd member is healthy.
  command: oc adm drain ${nodeName} --ignore-daemonsets --delete-emptydir-data
  destructive: true
  if: drainable
- text: Mend the storage, check the filesystem while it is unmounted, and reboot.
  destructive: true
- text: Once the node is Ready, let pods back onto it.
  command: oc adm uncordon ${nodeName}
  if: drainable
