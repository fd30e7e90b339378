version: 1
id: network.load-balancer-pending
about: A Service of type LoadBalancer has no address.
layer: health
severity: warning
each: Service
where: >-
  self.spec.type == 'LoadBalancer' && self.status.loadBalancer != null && !self.status.loadBalancer.ingress && !self.spec.externalIPs &&
  !self.metadata.deletionTimestamp
with:
  refusal: self.warnings().filter(e, e.reason.matches('LoadBalancerFailed|AllocationFailed')).first()
# The cloud's first answers may be passing ones, such as a resource that is not ready yet.
when: refusal.message.matches('(?i)limit|quota|invalid|not allowed|denied|unauthori[sz]ed|forbidden') || self.lasted('15m')
group: ${self.namespace} ${refusal.reason}
title: Service ${self.name} gets no load balancer address
summary: The external IP of ${self} is pending. ${if refusal}${refusal.reason}:${else}No controller has reported on it.${end} ${refusal.message}
cause: >-
  ${if refusal.reason == 'AllocationFailed'}No MetalLB address pool has a free address that this Service may use.${else if refusal}The cloud refuses
  to create the load balancer.${else}Nothing provides load balancers here. Without a cloud, that takes MetalLB or the like.${end}
evidence:
- refusal
- self.spec.type
variants:
- name: refused
  when: refusal
  severity: error
remedy:
- text: Read the Service's events, and correct the pool, quota, subnet or permission that they name.
  command: oc describe ${self}
messages: refusal
