version: 1
id: install.api-name-unresolved
about: The internal API name does not resolve during the bootstrap.
severity: error
priority: 30
each: Host
where: self.installRole
with:
  checks:
    from: bootkube
    of: self
    match: '(?P<result>Unable to resolve|Successfully resolved) API_INT_URL (?P<name>\S+)'
  lookups:
    from: kubelet
    of: self
    match: 'lookup (?P<name>api-int\.[\w.-]+)(?: on \S+)?: (?:no such host|server misbehaving)'
    where: it.count >= 3 && age(it) < '5m'
  checked: "seen(checks).first().result == 'Unable to resolve' && !seen('Node') ? seen(checks).first() : null"
  failure: seen(lookups).first().or(checked)
when: failure && !bootstrapped
# bootkube checks only once, and on some platforms before its own name server is up.
suspected: "!seen(lookups)"
group: ${failure.name}
title: The API name ${failure.name} does not resolve
summary: "DNS gives ${members.map(h, h.name)} no address for it: ${abridge(failure.gist, 400)}"
cause: Machines fetch their Ignition config from that name, and their kubelets register through it.
explains: [install.bootstrap-incomplete, install.ignition-not-fetched, install.bootkube-failing, host.kubelet-registration]
affects: [installHosts]
remedy:
- text: Add a DNS record that points the name at the API load balancer, and check it from each machine.
  command: dig +short ${failure.name}
references:
- https://github.com/openshift/installer/blob/155f9d2afc1454c4c982b94d1e7131e173d09d5f/data/data/bootstrap/files/usr/local/bin/bootstrap-verify-api-server-urls.sh
