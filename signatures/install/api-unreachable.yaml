version: 1
id: install.api-unreachable
about: The bootstrap API server works, but control-plane machines do not reach it through the load balancer.
severity: error
priority: 20
each: Host
where: self.installRole == 'control-plane'
with:
  dials:
    from: kubelet
    of: self
    match: 'https://(?P<name>api-int\.[\w.-]+):6443.*(?:connection refused|i/o timeout|no route to host|: EOF|connection reset by peer)'
    where: it.count >= 3 && age(it) < '5m' && (!now() || age(it.first) > '10m')
  dial: seen(dials).first()
  # The gather lists these on the bootstrap machine itself.
  served: size(seen('ClusterOperator')) + size(seen('Namespace')) > 0
when: dial && served && !self.node().or(null) && !bootstrapped
group: ${dial.name}
title: The control plane cannot reach the API at ${dial.name}
summary: "The bootstrap API server answered the gather, yet the kubelet of ${members.map(h, h.name)} fails: ${abridge(dial.gist, 400)}"
cause: The load balancer or virtual IP behind that name does not pass port 6443 to the bootstrap machine, or a firewall is in the way.
explains: [install.bootstrap-incomplete, install.bootkube-failing, host.kubelet-registration]
affects: [installHosts]
remedy:
- text: Put the bootstrap machine among the load balancer's backends for ports 6443 and 22623, and test from a control-plane machine.
  command: curl -k https://${dial.name}:6443/readyz
references:
- https://github.com/openshift/installer/blob/4888363d395aab8b3caa44577547d1312ec12d08/docs/user/troubleshootingbootstrap.md
