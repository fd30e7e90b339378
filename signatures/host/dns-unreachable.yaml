version: 1
id: host.dns-unreachable
about: The host's name server does not answer.
layer: health
severity: error
priority: 40
eachLine:
  journal: "*"
  match: 'dial tcp: lookup \S+ on (?P<server>\S+):53: .*(?:i/o timeout|connection refused|no route to host|network is unreachable)'
where: self.count >= 5 && persists(self, '10m') && (!self.time || self.time - self.first > duration('4m')) && !self.text.contains('.svc')
title: DNS server ${self.server} does not answer ${machine.name}
summary: "${self.log.unit} failed to resolve names ${plural(self.count, 'time')}${?, last ${self.time}}: ${abridge(self.gist, 360)}"
cause: The nameserver in /etc/resolv.conf is down, wrong or blocked.
evidence: [machine.resolver.nameservers]
variants:
- name: unconfigured
  when: machine.resolver.count == 0
  title: ${machine.name} has no DNS server configured
  cause: /etc/resolv.conf lists no nameserver, so lookups go to the host itself.
  evidence: [machine.resolver.count]
explains: [host.kubelet-registration, host.unit-crash-loop]
echoes:
- "'on ' + self.server + ':53'"
remedy:
- text: Check the servers that the host was given, and that they answer on port 53.
  command: cat /etc/resolv.conf; nmcli -f IP4.DNS device show
