version: 1
id: defect.aws-custom-domain
about: On AWS, nodes in a VPC with a custom domain name become NotReady after the update.
bug: https://issues.redhat.com/browse/MCO-1031
versions:
- {from: 4.14.0, fixed: 4.14.16}
- {from: 4.15.0, fixed: 4.15.9}
exposed: >-
  clusterPlatform == 'AWS' && list('Node').exists(n, n.status.addresses.exists(a, a.type in ['Hostname', 'InternalDNS'] &&
  !a.address.endsWith('.internal')) || !n.name.endsWith('.internal'))
duringUpdate: true
severity: warning
each: Node
where: self.is('Ready', 'Unknown') && self.name.contains('.') && !self.name.endsWith('.internal')
when: >-
  clusterPlatform == 'AWS' && get('ClusterVersion', 'version').status.history[0].state == 'Partial' &&
  self.condition('Ready').lasted('20m')
suspected: true
group: all
title: An AWS node with a custom domain name is lost
summary: ${self} has not reported for ${age(self.condition('Ready'))}.
cause: On AWS, nodes in a VPC with a custom domain name become NotReady after the update.
evidence: self.condition('Ready')
remedy:
- text: Pause the pools that have not yet updated. On a lost node, compare the name that the kubelet uses with that of its Node.
