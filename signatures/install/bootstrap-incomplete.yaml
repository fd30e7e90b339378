version: 1
id: install.bootstrap-incomplete
about: The bootstrap has run for longer than the installer waits, and has not completed.
layer: health
severity: error
priority: -30
each: Host
where: self.installRole == 'bootstrap'
with:
  starts:
    journal: systemd
    of: self
    match: 'Started Bootstrap a Kubernetes cluster'
  start: seen(starts).first()
  statuses:
    from: bootkube
    of: self
    match: 'Pod Status:\s*(?P<pod>\S+)\s+(?P<state>\w+)'
  awaited: seen(statuses).filter(s, s.state != 'Ready' && !seen(statuses).exists(t, t.pod == s.pod && t.time > s.time))
when: start && (!now() || age(start.first) > '15m') && !bootstrapped
title: The bootstrap has not completed
summary: >-
  bootkube has not finished${? after ${age(start.first)}}. ${?It waits for the pods ${awaited.map(s, s.pod + ' (' + s.state + ')')}.}
  ${if size(installHosts) == 1}The bundle has no log of any control-plane machine.${end}
cause: The bootstrap ends when the control-plane machines have joined and run the API server, scheduler and controller manager themselves.
blames: ["installHosts.filter(h, h != self)", "seen('Node')", "seen('Pod').filter(p, p.is('Ready', 'False'))", "ref('ClusterVersion', 'version')"]
collect:
- missing: the logs of the control-plane machines
  command: openshift-install gather bootstrap --bootstrap <BOOTSTRAP_ADDRESS> --master <CONTROL_PLANE_ADDRESS>
  if: size(installHosts) == 1
remedy:
- text: On the bootstrap machine, read what bootkube last waited for.
  command: journalctl -b -u bootkube.service
references:
- https://github.com/openshift/installer/blob/4888363d395aab8b3caa44577547d1312ec12d08/docs/user/troubleshootingbootstrap.md
