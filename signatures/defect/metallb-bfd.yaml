version: 1
id: defect.metallb-bfd
about: MetalLB cannot establish BGP sessions that use BFD.
bug: https://issues.redhat.com/browse/CNF-17689
versions:
- {from: 4.18.10, fixed: 4.18.12}
exposed: clusterCSVs.exists(n, n.startsWith('metallb-operator.'))
severity: warning
each: Alert
where: self.labels.alertname.matches('(?i)^MetalLB(BGP|BFD)SessionDown')
suspected: true
group: all
title: MetalLB's peering is down
summary: The alert ${self.labels.alertname} is firing.
cause: MetalLB cannot establish BGP sessions that use BFD.
evidence: self.labels.alertname
remedy:
- text: Remove bfdProfile from the BGPPeers. A failed link then takes longer to notice.
  command: oc edit bgppeers.metallb.io -n <METALLB_NAMESPACE>
