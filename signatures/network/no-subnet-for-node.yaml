version: 1
id: network.no-subnet-for-node
about: The cluster network has no subnet left for a new node.
severity: error
priority: 20
each: Node
where: "!self.is('Ready', 'True') && !self.metadata.annotations['k8s.ovn.org/node-subnets']"
with:
  logged:
    logs: {namespace: openshift-ovn-kubernetes|openshift-sdn}
    match: 'node:? "?(?P<machine>[\w.-]+\w)[^\n]*no subnets available'
    where: it.machine == self.name
  fault:
    text: seen(self.warnings(), logged)
    match: 'no subnets available'
  config: get('Network.config.openshift.io', 'cluster').or(null)
when: fault
subject: config.or(self)
group: all
title: The cluster network has no subnet left for ${self.name}
summary: >-
  Node ${self.name} gets no pod subnet${? from clusterNetwork
  ${config.spec.clusterNetwork.map(n, n.cidr + ' with hostPrefix ' + string(n.hostPrefix)).join(', ')}}: ${fault.gist}
cause: Each node takes one subnet of hostPrefix size, and the clusterNetwork range is exhausted. Without one the node never becomes Ready.
evidence: fault
remedy:
- text: Delete the Nodes whose hosts are gone for good. Each frees a subnet.
  command: oc delete node <UNUSED_NODE>
  destructive: true
- text: >-
    Or, with OVN-Kubernetes, shorten the prefix of the clusterNetwork CIDR, keeping its address and hostPrefix. The change rolls out to every
    node, and cannot be undone.
  command: oc edit network.config cluster
  destructive: true
affects:
- self
- self.pods()
- operators('network')
references:
- https://github.com/openshift/openshift-docs/blob/063aa861f452e42acae5aa7cdb5078817efc40b2/modules/nw-cluster-network-range-edit.adoc
