version: 1
id: host.unit-failed
about: A systemd unit has failed or keeps restarting.
severity: error
tags: [service-down]
each: Host
where: self.failedUnits
with:
  vital: >-
    ['NetworkManager', 'nodeip-configuration', 'ovsdb-server', 'ovs-vswitchd', 'openvswitch', 'ovs-configuration',
    'machine-config-daemon-pull', 'machine-config-daemon-firstboot', 'ostree-finalize-staged', 'crio', 'docker', 'containerd', 'etcd',
    'kubelet', 'atomic-openshift-node', 'origin-node', 'microshift', 'bootkube', 'release-image'].map(n, self.failedUnits.filter(u, u.name
    == n + '.service')).flat()
  others: >-
    self.failedUnits.filter(u, u.load != 'not-found' &&
    !u.name.matches('wait-online|makecache|^(kdump|mcelog|rngd|rhsm|rhc|insights-client|fwupd|user@|motd-news|apt-daily|unbound-anchor|systemd-vconsole|console-login|sssd-|snap[.]lxd)|[.]scope$|^[0-9a-f]{64}'))
  mounts: others.filter(u, u.name.matches('^var.*[.]mount$') && !u.name.matches('kubelet-pods|overlay'))
  unit: "[mounts, vital, others].flat().first()"
  errors: unit.log.filter(l, l.matches('(?i)fatal|panic|error|fail|cannot|could not|unable|denied|invalid|no such|not found|^[EF][0-9]{4} '))
  reason: >-
    errors.last().or(unit.systemdLog.filter(l, l.matches('Failed (at step|to (load|execute|locate))|Dependency failed|timed out|OOM
    killer')).last()).or(unit.log.last())
  rest: "[vital, others].flat().map(u, u.name).distinct().filter(n, n != unit.name)"
when: unit
title: ${unit.name} ${if unit.state == 'failed'}has failed${else}keeps failing${end} on ${self.name}
summary: >-
  systemd reports ${unit.name} as
  ${if unit.state == 'failed'}failed${else}restarting${end}${if unit.result} (${[unit.result, unit.exit].flat().join(', ')})${end}.
  ${if reason}It logged "${abridge(gist(reason), 420)}".${end} ${?Also failing: ${rest.take(5).join(', ')}.}
evidence: [reason, unit.state, unit.exit]
variants:
- name: other
  when: "!vital && !mounts"
  severity: warning
messages: [reason, unit.name]
explains: [host.unit-crash-loop, host.runtime-down]
affects:
- "vital || mounts ? self.node() : null"
remedy:
- text: Read the unit's journal, and mend what it reports.
  command: journalctl -b -u ${unit.name}
- text: Start it again.
  command: systemctl restart ${unit.name}
references:
- https://github.com/systemd/systemd-stable/blob/565916c245b53b49f5917f5326d21246f46ae3db/src/core/unit.c
