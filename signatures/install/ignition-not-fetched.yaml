version: 1
id: install.ignition-not-fetched
about: No control-plane machine has asked the bootstrap machine for its Ignition config.
severity: error
priority: 10
each: Host
where: self.installRole == 'bootstrap'
with:
  launches:
    logs: {container: machine-config-server}
    match: 'Launching server on \S*:22623'
  requests:
    logs: {container: machine-config-server}
    match: 'Pool "?master"? requested by'
  launch: seen(launches).first()
when: launch && (!now() || age(launch.first) > '10m') && !seen(requests) && size(installHosts) == 1 && !seen('Node') && !bootstrapped
since: launch.first
title: No control-plane machine has fetched its Ignition config
summary: The machine config server on the bootstrap machine has listened on port 22623${? for ${age(launch.first)}}, and got no request for the pool master.
cause: >-
  The machines did not boot, have no network, or cannot reach api-int on port 22623 through DNS, the load balancer and the firewall. Until Ignition
  has run they accept no SSH, so the bundle has no log of theirs.
explains: [install.bootstrap-incomplete, install.bootkube-failing, install.etcd-not-formed]
remedy:
- text: Open the console of a control-plane machine. Ignition prints the address that it tries, and the error.
- text: Check that api-int resolves on their network, and that its port 22623 leads to the bootstrap machine.
references:
- https://github.com/openshift/installer/blob/4888363d395aab8b3caa44577547d1312ec12d08/docs/user/troubleshootingbootstrap.md
