version: 1
id: host.unit-crash-loop
about: The journal shows a unit that a node needs failing again and again.
layer: health
severity: error
tags: [service-down]
priority: 31
eachLine:
  journal: systemd
  match:
  - '(?P<unit>NetworkManager|nodeip-configuration|ovsdb-server|ovs-vswitchd|openvswitch|ovs-configuration|machine-config-daemon-pull|machine-config-daemon-firstboot|ostree-finalize-staged|crio|docker|containerd|kubelet|atomic-openshift-node|origin-node|microshift)\.service: Failed with result '''
  - 'Unit (?P<unit>NetworkManager|nodeip-configuration|ovsdb-server|ovs-vswitchd|openvswitch|ovs-configuration|machine-config-daemon-pull|machine-config-daemon-firstboot|ostree-finalize-staged|crio|docker|containerd|kubelet|atomic-openshift-node|origin-node|microshift)\.service entered failed state'
where: countWithin(self, '15m') >= 3
with:
  exit:
    journal: systemd
    of: machine
    match: '(?P<unit>\S+)\.service: [Mm]ain process exited, (?P<how>code=.*)'
    where: it.unit == self.unit
when: "!machine.node().is('Ready', 'True')"
title: ${self.unit}.service keeps failing on ${machine.name}
summary: systemd logged "${self.text}" ${plural(self.count, 'time')}${?, last ${self.time}}. ${?It ended with ${exit.first().how}.}
messages: "self.unit + '.service'"
explains: [host.runtime-down]
remedy:
- text: On the host, read the unit's own lines before each exit.
  command: journalctl -b -u ${self.unit}
references:
- https://github.com/systemd/systemd-stable/blob/565916c245b53b49f5917f5326d21246f46ae3db/src/core/unit.c
