version: 1
id: host.clock-unsynchronised
about: The host's clock is not synchronised, or is off.
severity: warning
tags: [lost-server]
priority: 10
each: Host
with:
  clock: self.clock
  off: clock.offset > 1.0 || clock.offset < -1.0
  silent: clock.sources.filter(s, !s.reachable)
  invalid:
    journal: "*"
    of: self
    match: 'certificate has expired or is not yet valid: current time \S+ is before'
    where: persists(it, '1h')
when: off || clock.synchronized == false && (self.uptime == null || self.uptime > 300)
title: The clock of ${self.name} is not synchronised
summary: >-
  ${if clock.leap}chrony reports leap status "${clock.leap}".${else}timedatectl reports that the system clock is not synchronized.${end} ${if off}The
  clock is ${clock.offset < 0.0 ? -clock.offset : clock.offset} seconds ${if clock.offset < 0.0}slow${else}fast${end} of NTP time.${end}
  ${?Unreachable NTP sources: ${silent.take(4).map(s, s.name).join(', ')}.}
  ${if invalid}${invalid.first().log.unit} logs: ${abridge(invalid.first().gist, 260)}${end}
cause: Without NTP the clock drifts. Clock skew makes certificates and tokens look not yet valid or expired, and upsets etcd.
evidence:
- "off ? clock.offset : clock.synchronized"
- silent
variants:
- name: skewed
  when: off || seen(invalid)
  severity: error
explains: [host.clock-stepped]
echoes:
- "off || seen(invalid) ? 'is not yet valid' : null"
remedy:
- text: Check that the servers in /etc/chrony.conf answer on UDP port 123.
  command: chronyc -n sources -v
- do: drain
  if: drainable
- text: Once a server answers, step the clock. The jump can end leases and sessions, and upset databases.
  command: chronyc makestep
  destructive: true
- do: uncordon
  if: drainable
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-monitoring-operator/NodeClockNotSynchronising.md
