version: 1
id: wiring.dns-policy
about: A pod cannot look up a Service because its dnsPolicy, or hostNetwork, makes it ask the node's resolver.
severity: error
investigates: true
each: Pod
where: self.spec.dnsPolicy == 'Default' || self.spec.hostNetwork && self.spec.dnsPolicy.or('ClusterFirst') == 'ClusterFirst'
with:
  line: podSays.filter(l, l.text.matches('(?i)no such host|unknown ?host|ENOTFOUND|not resolve|not known') && servicesIn(l, self.namespace)).first()
  service: servicesIn(line, self.namespace).first()
when: line && !platformOwned
subject: self.workload()
title: ${self.workload().name} does not use the cluster's DNS
summary: >-
  ${self.workload()} has ${if self.spec.hostNetwork}hostNetwork with ${end}dnsPolicy ${self.spec.dnsPolicy.or('ClusterFirst')}, and cannot look up
  ${service}: ${abridge(line.gist, 280)}
cause: Such a pod asks the resolver of its node, which knows no Service.
evidence: [self.spec.dnsPolicy, self.spec.hostNetwork, line]
explains: [workload.*, class.dns-failure, change.*]
affects: [self, self.workload().pods()]
remedy:
- text: Set dnsPolicy to ${if self.spec.hostNetwork}ClusterFirstWithHostNet${else}ClusterFirst${end}.
  command: oc edit ${self.workload()}
