version: 1
id: network.addresses-exhausted
about: A pod gets no IP address because its node's subnet or its secondary network's range is used up.
severity: error
priority: 10
each: Pod
where: self.status.phase == 'Pending' && self.spec.nodeName && self.lasted('5m')
with:
  fault:
    text: self.warnings().filter(e, age(e) < '30m').take(5)
    match:
    - '(?P<secondary>Could not allocate IP in range)[^\n'']*'
    - '(?:no IP addresses available in (?:range set|network)|subnet address pool exhausted|failed to assign pod addresses[^\n]*range is full)[^\n'']*'
  network: fault.text.extract('adding container to network "([^"]+)"')
  secondary: fault.secondary || network && !(network in ['ovn-kubernetes', 'openshift-sdn'])
  attachment: get('NetworkAttachmentDefinition.k8s.cni.cncf.io', self.namespace, network).or(null)
when: fault
subject: "secondary ? attachment.or(self) : self.node().or(self)"
group: "${secondary ? network : self.spec.nodeName}"
title: The pod subnet of ${self.spec.nodeName} has no free address
summary: "${self} gets no IP address${if secondary && network} on network ${network}${else} on node ${self.spec.nodeName}${end}: ${fault.match}"
cause: The addresses are exhausted. The node runs more pods than its hostPrefix allows, or addresses of deleted pods were never released.
evidence: fault
variants:
- name: secondary
  when: secondary
  title: The IP range of network ${network.or('attachment')} is exhausted
  cause: >-
    The range is too small for its pods, or ${if fault.secondary}whereabouts${else}its IPAM plugin${end} still holds stale allocations for pods that
    were force-deleted or lost with a node.
  remedy:
  - text: Compare the allocations with the pods that exist.
    command: oc get ippools.whereabouts.cni.cncf.io,overlappingrangeipreservations.whereabouts.cni.cncf.io -A -o yaml
  - text: Remove the stale ones. Removing one that is in use gives two pods the same address.
    destructive: true
  - text: Or widen the range in the NetworkAttachmentDefinition.
remedy:
- text: Count the node's pods, and delete finished ones.
  command: oc get pods -A --field-selector ${'spec.nodeName=' + self.spec.nodeName}
- text: If they are few, the addresses have leaked, and the node needs a reboot.
- do: reboot
  with: {nodeName: self.spec.nodeName}
explains: network.node-plugin-stalled
affects: self
references:
- https://github.com/containernetworking/plugins/blob/3d27709faaa4e3619f299b962d9ea24589e28f9c/plugins/ipam/host-local/backend/allocator/allocator.go
- https://github.com/k8snetworkplumbingwg/whereabouts/blob/3a262bd0cd873e13d9b379342f8251b852a89b8f/pkg/allocate/allocate.go
