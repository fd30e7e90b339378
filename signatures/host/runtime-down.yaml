version: 1
id: host.runtime-down
about: The kubelet gets no answer from the container runtime.
layer: health
severity: error
tags: [service-down]
priority: 28
eachLine:
  from: kubelet
  match:
  - '(?:crio|containerd)\.sock: connect: '
  - 'PLEG is not healthy: pleg was last seen active'
  - 'Cannot connect to the Docker daemon'
where: self.count >= 3 && persists(self, '10m')
with:
  started:
    from: kubelet
    of: machine
    match: 'Started kubelet'
    where: it.time > self.time
when: "!started && !machine.node().is('Ready', 'True')"
title: The container runtime does not answer on ${machine.name}
summary: "The kubelet logged ${plural(self.count, 'time')}${?, last ${self.time}}: ${abridge(self.gist, 360)}"
cause: The runtime is stopped, hung on a container or a mount, or starved. The node is NotReady meanwhile.
remedy:
- text: On the host, read the runtime's state and journal.
  command: systemctl status crio; journalctl -b -u crio
- text: If it hangs, restart it. Running containers stay.
  command: systemctl restart crio
