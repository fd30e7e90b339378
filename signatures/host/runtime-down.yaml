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
  unit: >-
    self.text.extract(r'(crio|containerd)\.sock').or(self.text.contains('Docker') ? 'docker' :
    machine.node().or(null).status.nodeInfo.containerRuntimeVersion.extract('^containerd|^docker')).or('crio')
when: "!started && !machine.node().is('Ready', 'True')"
title: The container runtime does not answer on ${machine.name}
summary: "The kubelet logged ${plural(self.count, 'time')}${?, last ${self.time}}: ${abridge(self.gist, 360)}"
cause: The runtime is stopped, hung on a container or a mount, or starved. The node is NotReady meanwhile.
remedy:
- text: On the host, read the runtime's state and journal.
  command: systemctl status ${unit}; journalctl -b -u ${unit}
- text: If it hangs, restart it. Running containers ${if unit == 'docker'}stop, unless live-restore is on${else}stay${end}.
  command: systemctl restart ${unit}
