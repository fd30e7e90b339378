version: 1
id: host.crio-config
about: CRI-O exits because of its configuration.
severity: error
tags: [failed-write]
priority: 20
eachLine:
  from: crio
  match: 'level=fatal msg='
where: persists(self, '24h') && self.text.matches('(?i)config|toml|registries|invalid|validat|policy')
with:
  started:
    journal: systemd
    of: machine
    match: 'Started (?:crio.service|Container Runtime Interface|Open Container Initiative)'
    where: it.time > self.time
when: "!machine.node().is('Ready', 'True')"
recovered: started
title: CRI-O rejects its configuration on ${machine.name}
summary: "CRI-O exited ${plural(self.count, 'time')}${?, last ${self.time}}: ${abridge(self.gist, 480)}"
cause: Without CRI-O the kubelet cannot start, and the node is NotReady.
explains: [service-down]
remedy:
- text: >-
    Mend the file under /etc/crio or /etc/containers. On RHCOS, correct the ContainerRuntimeConfig, mirror set or MachineConfig that wrote it too, and
    make the edit equal what that renders, or the node is marked as drifted.
  command: crio config >/dev/null && systemctl restart crio kubelet
