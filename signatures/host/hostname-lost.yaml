version: 1
id: host.hostname-lost
about: A cluster node calls itself localhost.
severity: error
priority: 20
each: Host
where: self.name.matches('^localhost[46]?([.]|$)')
with:
  kubelet:
    from: kubelet
    of: self
    match: 'localhost'
  earlier:
    journal: NetworkManager|systemd*
    of: self
    match:
    - '(?:set hostname to|[Cc]hanged (?:static )?host ?name to|Hostname set to|Set hostname to) [''<](?P<name>[^''>]+)'
    - 'dhcp[46] \(\S+\): +(?:hostname|option host_name +=>) ''(?P<name>[^'']+)'
    where: "!it.name.startsWith('localhost')"
  given: seen(earlier).first()
  domains:
    journal: NetworkManager
    of: self
    match: 'dhcp[46] \(\S+\): +(?:domain name|option domain_name +=>) ''(?P<domain>[\w.-]+)'
  # DHCP may give the name and its domain apart.
  domain: "given.text.contains('dhcp') && !given.name.contains('.') ? seen(domains).first().domain : null"
  formerName: "domain ? given.name + '.' + domain : given.name"
  node: get('Node', formerName).or(self.node()).or(null)
when: >-
  self.node() || self.packages['cri-o'] || self.packages.kubelet || self.os.id == 'rhcos' || self.packages['atomic-openshift-node'] || seen(kubelet)
title: The host has lost its name and runs as ${self.name}
summary: The hostname is ${self.name}.${? It was ${formerName} before}${if given.text.contains('dhcp')}, when DHCP gave it its name.${else if given}.${end}
cause: >-
  Neither /etc/hostname, DHCP nor a reverse DNS lookup gave the host a name at boot. The kubelet then waits for one or registers under the
  wrong one, and its certificates do not match.
evidence: [self.metadata.name]
explains: [service-down, host.kubelet-certificate]
remedy:
- text: ${if given.text.contains('dhcp')}Find out why DHCP no longer sends the host name${else}Give the host's address a PTR record or a DHCP host name${end}, or set the name that its Node has by hand.
  command: hostnamectl set-hostname ${formerName.or('<NAME>')}
- do: drain
  with: {nodeName: node.name}
  if: node.is('Ready', 'True')
- text: Reboot the host.
  command: systemctl reboot
  destructive: true
- do: uncordon
  with: {nodeName: node.name}
  if: node.is('Ready', 'True')
references:
- https://github.com/NetworkManager/NetworkManager/blob/355bc902994f8f616bc80dcb451455f7aeb6b809/src/core/nm-policy.c
