version: 1
id: host.clock-unsynchronised
about: The host's clock is not synchronised, or is off.
severity: warning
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
  # Without a package list, the host may well be a node.
  drainable: >-
    (self.node().or(null) || !self.packages || ['cri-o', 'kubelet', 'atomic-openshift-node'].exists(p, self.packages[p])) &&
    !self.node().or(null).is('Ready', 'Unknown')
  nodeName: self.node().name.or(self.name)
when: off || clock.synchronized == false && (self.uptime == null || self.uptime > 300)
title: The clock of ${self.name} is not synchronised
summary: >-
  ${clock.leap ? 'chrony reports leap status "' + clock.leap + '".' : 'timedatectl reports that the system clock is not synchronized.'}
  ${off ? 'The clock is ' + string(clock.offset < 0.0 ? -clock.offset : clock.offset) + ' seconds ' + (clock.offset < 0.0 ? 'slow' :
  'fast') + ' of NTP time.' : ''} ${silent ? 'Unreachable NTP sources: ' + silent.take(4).map(s, s.name).join(', ') + '.' : ''}
  ${invalid.or([]) ? invalid.first().log.unit + ' logs: ' + abridge(invalid.first().gist, 260) : ''}
cause: Without NTP the clock drifts. Clock skew makes certificates and tokens look not yet valid or expired, and upsets etcd.
evidence:
- "off ? clock.offset : clock.synchronized"
- silent
variants:
- name: skewed
  when: off || invalid.or([])
  severity: error
explains: [host.clock-stepped]
echoes:
- "off || invalid.or([]) ? 'is not yet valid' : null"
remedy:
- text: Check that the servers in /etc/chrony.conf answer on UDP port 123.
  command: chronyc -n sources -v
- text: Drain the node, unless it is the only one. Take down a control-plane node only while every other etcd member is healthy.
  command: oc adm drain ${nodeName} --ignore-daemonsets --delete-emptydir-data
  destructive: true
  if: drainable
- text: Once a server answers, step the clock. The jump can end leases and sessions, and upset databases.
  command: chronyc makestep
  destructive: true
- text: Once the node is Ready, let pods back onto it.
  command: oc adm uncordon ${nodeName}
  if: drainable
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-monitoring-operator/NodeClockNotSynchronising.md
