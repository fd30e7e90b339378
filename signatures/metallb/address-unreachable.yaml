version: 1
id: metallb.address-unreachable
about: A MetalLB address is also a node's, or is announced on a secondary interface that OVN-Kubernetes does not forward from.
severity: error
each: Service
where: self.spec.type == 'LoadBalancer' && self.status.loadBalancer.ingress.first().ip
with:
  address: self.status.loadBalancer.ingress.first().ip
  holder: having('Node', 'status.addresses.address', address).first()
  gateway: get('Network.operator.openshift.io', 'cluster').or(null).spec.defaultNetwork.ovnKubernetesConfig
  ads: metallbAds.filter(a, a.kind == 'L2Advertisement' && a.spec.interfaces && !('br-ex' in a.spec.interfaces))
  restricted: gateway && gateway.gatewayConfig.ipForwarding != 'Global' && clusterVersion() && !versionBefore(clusterVersion(), '4.14')
when: metallbPool && (holder && size(seen('Node')) > 1 || ads && size(ads) == size(metallbAds) && restricted)
suspected: "!holder"
group: ${metallbPool.name} ${holder.name}
title: MetalLB gave Service ${self.name} the address of node ${holder.name}
summary: ${self} has the address ${address} from IPAddressPool ${metallbPool.name}, ${if holder}which is also that of ${holder}${else}announced only on ${ads.first().spec.interfaces}${end}.
cause: The pool overlaps the nodes' addresses, so two machines answer for one address and either may lose its traffic.
evidence: [metallbPool.spec.addresses, "holder ? null : ads.first().spec.interfaces"]
remedy:
- {text: Take the nodes' addresses out of the pool. The Service then gets another., command: 'oc edit ${metallbPool}', destructive: true}
- do: verifyAnnounced
variants:
- name: not-forwarded
  when: "!holder"
  # A sysctl for the one interface does as well and no bundle shows it, so this is only a lead.
  lead: wiring
  summary: ${self} is announced only on ${ads.first().spec.interfaces}, from which nodes forward nothing while the Network's gatewayConfig.ipForwarding is Restricted, unless a sysctl allows it there.
