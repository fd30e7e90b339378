version: 1
id: metallb.keeps-failing
about: MetalLB's pods run, but reject the configuration, cannot reload FRR, cannot reach each other or cannot answer for an address.
severity: error
eachLine:
  logs: {namespace: '*metallb*|*frr-k8s*'}
  match:
  - '(?P<config>failed to parse the configuration|new configuration rejected|IP allocated by controller not allowed by config)'
  - '(?P<reload>"op":"reload(?:-validate)?")'
  - '(?P<members>"msg":"partial join"|memberlist: .*(?:No installed keys could decrypt|Push/Pull with \S+ failed))'
  - '(?P<other>failed to (?:create (?:ARP|NDP) responder|announce service|create BGP session|update BGP advertisements))'
where: "!self.log.previous && !self.text.matches('\"level\":\"(info|debug)\"')"
with:
  reloaded: {logs: {namespace: '*metallb*'}, match: '"event":"config reloaded"'}
  why: self.text.extractAll('"error":"((?:[^"\\\\]|\\\\.)*)"').last()
# A rejected configuration is logged once and not retried.
when: "self.config ? !seen(reloaded).exists(h, h.log.pod == self.log.pod && h.time > self.time) : self.count > 2 && age(self) < '10m'"
group: ${self.config} ${self.reload} ${if self.members}members${end} ${self.other}
since: self.first
title: MetalLB ${if self.reload}cannot reload FRR${else}logs that it ${self.other}${end}
summary: "${self.source()} logs: ${if why}${self.config.or(self.other).or('error')}: ${abridge(why, 400)}${else}${abridge(self.text, 400)}${end}"
cause: The speaker cannot put its configuration into effect, so announcements are missing or stale.
evidence: self
explains: [network.load-balancer-pending, metallb.not-announced, metallb.address-refused, object.failing-state]
affects: "self.config ? seen(having('Service', 'spec.type', 'LoadBalancer'), seen('ConfigurationState.metallb.io')) : self.reload ? seen('FRRNodeState.frrk8s.metallb.io') : []"
remedy:
- text: Correct the pool, peer, profile or advertisement that the error names. Do not restart the speakers first, since they would lose the last good configuration.
  command: oc get ipaddresspools,l2advertisements,bgpadvertisements,bgppeers,bfdprofiles -n ${metallbHome} -o yaml
- {text: Verify that the error stops., command: 'oc logs ${self.source()} -c ${self.log.container} --since=5m'}
variants:
- name: configuration
  when: self.config
  title: MetalLB rejects its configuration
  cause: One invalid resource makes it ignore the whole configuration, so no later change takes effect.
- name: members
  when: self.members
  severity: warning
  title: MetalLB's speakers cannot reach each other
  cause: The memberlist port is blocked between nodes, or their keys differ. Several nodes may then answer for one address.
  remedy:
  - text: Open the memberlist port (9122 on OpenShift, else 7946) for TCP and UDP between the nodes, and verify that the error stops.
    command: oc logs ${self.source()} -c speaker --since=5m
