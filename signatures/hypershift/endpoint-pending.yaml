version: 1
id: hypershift.endpoint-pending
about: A hosted cluster is to be published by a load balancer, and nothing on the management cluster provides one.
severity: error
each: HostedCluster.hypershift.openshift.io
where: self.is('InfrastructureReady', 'False')
with:
  pending: seen('Service', hostedNamespace).filter(s, s.spec.type == 'LoadBalancer' && !s.status.loadBalancer.ingress && !s.warnings() && s.lasted('15m')).first()
when: pending
subject: pending
title: The API endpoint of hosted cluster ${self.name} gets no load balancer
summary: "${pending} is of type LoadBalancer and has no address, and no controller has reported on it. ${self} waits: ${self.condition('InfrastructureReady').message}"
cause: The control plane is not started before its endpoints have addresses. Without a cloud, that takes MetalLB or the like.
evidence: ["self.condition('InfrastructureReady')", pending.spec.type]
explains: [network.load-balancer-pending, hypershift.cluster-unwell]
affects: [self, hostedPlane]
blames: pending.dependencies('Deployment')
remedy:
- text: Install MetalLB with an address pool. The other way, a NodePort in spec.services, takes a new HostedCluster, since that field cannot be changed.
- do: verifyHosted
