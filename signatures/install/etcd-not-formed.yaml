version: 1
id: install.etcd-not-formed
about: The bootstrap waits for etcd members that do not become healthy.
layer: health
severity: error
priority: 10
each: Host
where: self.installRole == 'bootstrap'
with:
  probes:
    from: bootkube
    of: self
    match: '(?P<member>https://\S+:2379) is (?P<state>unhealthy|healthy)'
  up:
    from: bootkube
    of: self
    match: 'etcd cluster up'
  down: seen(probes).filter(p, p.state == 'unhealthy' && !seen(probes).exists(q, q.member == p.member && q.state == 'healthy' && q.time >= p.time))
when: down && !seen(up) && !bootstrapped
title: The bootstrap waits for ${plural(size(down), 'etcd member')}
summary: "bootkube finds ${down.map(p, p.member)} unhealthy: ${abridge(down[0].gist, 400)}"
cause: The temporary control plane starts only once every etcd member answers.
evidence: [down]
blames: ["seen('Pod', 'openshift-etcd')", "installHosts.filter(h, h != self)"]
explains: [install.bootstrap-incomplete, install.bootkube-failing, host.kubelet-registration, host.pods-cannot-start]
affects: [installHosts]
remedy:
- text: Check that each member's machine is up, that its name resolves, and that ports 2379 and 2380 are open. On it, list the containers.
  command: sudo crictl ps -a --name etcd
references:
- https://github.com/openshift/installer/blob/4888363d395aab8b3caa44577547d1312ec12d08/docs/user/troubleshootingbootstrap.md
