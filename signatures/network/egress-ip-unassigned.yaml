version: 1
id: network.egress-ip-unassigned
about: An egress IP is not assigned to any node.
severity: error
each: EgressIP.k8s.ovn.org
where: size(self.status.items) < size(self.spec.egressIPs) && age(self) > '10m'
with:
  missing: self.spec.egressIPs.filter(ip, !self.status.items.exists(i, i.egressIP == ip))
  assignable: seen('Node').filter(n, n.metadata.labels['k8s.ovn.org/egress-assignable'] != null)
  refusal: >-
    flat([complaintsAbout('EgressIP').filter(c, c.message.contains(self.name) || c.involvedObject.name == self.name), missing.map(ip,
    ref('CloudPrivateIPConfig.cloud.network.openshift.io', ip).condition('Assigned'))]).first()
title: Egress IP ${missing.take(2)} is not assigned to a node
summary: >-
  ${self} has no node for ${missing}. ${refusal.message} ${if list('Node')}${plural(size(assignable), 'node')} in the bundle can host one.${end}
cause: >-
  Each address needs a Ready node with the label k8s.ovn.org/egress-assignable, in the address's subnet, that holds no other address of
  this EgressIP.
evidence:
- refusal
- self.spec.egressIPs
variants:
- name: partly
  when: self.status.items
  severity: warning
remedy:
- text: Label a node in that subnet.
  command: oc label node <NODE> k8s.ovn.org/egress-assignable=
blames: assignable.filter(n, !n.is('Ready', 'True'))
affects: missing.map(ip, ref('CloudPrivateIPConfig.cloud.network.openshift.io', ip))
references:
- https://github.com/ovn-org/ovn-kubernetes/blob/6c366bb49d6fa57c80d6b39834952ce1d4d9dbb6/go-controller/pkg/clustermanager/egressip_controller.go
