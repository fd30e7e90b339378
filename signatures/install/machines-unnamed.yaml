version: 1
id: install.machines-unnamed
about: Control-plane machines came up without a host name.
severity: error
priority: 30
each: Host
where: self.installRole == 'control-plane'
with:
  lines:
    from: kubelet
    of: self
    match: '(?i)(?:register(?:ed)? node|error getting node|nodes?)"?[ =]+(?:node=)?"(?P<name>localhost(?:\.localdomain)?)"'
    where: "!it.time || age(it) < '10m'"
  line: seen(lines).first()
  pods: seen('Pod').filter(p, p.name.endsWith('-' + line.name))
when: line
group: localhost
title: ${if size(members) > 1}${size(members)} control-plane machines have${else}A control-plane machine has${end} the host name ${line.name}
summary: "The kubelet of ${members.map(h, h.name)} runs as ${line.name}: ${abridge(line.gist, 300)}"
cause: >-
  Neither DHCP nor a reverse DNS lookup gave them a hostname at boot. Nodes and etcd members are named after their hosts, so they collide and the
  control plane cannot form.
explains: ['install.*', 'etcd.*', 'workload.*', host.kubelet-registration, host.hostname-lost]
affects: [installHosts, pods]
remedy:
- text: Give each machine's address a PTR record or a DHCP host name, or set a name in its Ignition config.
- text: Install again from a new folder, on wiped disks, since etcd keeps the names that it first saw.
  destructive: true
references:
- https://github.com/openshift/installer/blob/4888363d395aab8b3caa44577547d1312ec12d08/docs/user/troubleshootingbootstrap.md
