version: 1
id: host.mtu-mismatch
about: The pod network's MTU leaves no room for the tunnel header.
severity: error
priority: 10
each: Host
with:
  overlay: >-
    self.interfaces.filter(i, i.name in ['ovn-k8s-mp0', 'flannel.1', 'vxlan.calico'] || i.name == 'tun0' && self.interfaces.exists(o, o.name
    == 'br0')).first()
  uplinks: self.interfaces.filter(i, i.name == 'br-ex' || self.routes.exists(r, r.to == 'default' && !r.table && r.device == i.name))
  uplink: uplinks.first()
  tunnel: self.interfaces.exists(i, i.name.matches('^(genev|vxlan)_sys'))
when: >-
  overlay && uplink && overlay.mtu + (tunnel ? 50 : 0) > uplink.mtu && !self.interfaces.exists(i, i.addresses &&
  i.name.matches('^(en|eth|bond|vlan)') && i.mtu >= overlay.mtu + 50)
title: The pod MTU is too large for ${uplink.name} on ${self.name}
summary: ${overlay.name} has MTU ${overlay.mtu}, but ${uplink.name}, which carries the tunnel, has MTU ${uplink.mtu}.
cause: >-
  Encapsulation adds 50 to 100 bytes, so large packets between nodes are dropped while small ones pass. TLS handshakes and large replies
  hang.
evidence: [overlay, uplink]
affects:
- self.pods()
remedy:
- text: Raise the interface's MTU to that of the other nodes, or migrate the cluster network to a lower one.
  command: oc get network.config cluster -o jsonpath='{.status.clusterNetworkMTU}'
