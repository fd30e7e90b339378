version: 1
id: sriov.network-without-policy
about: An SR-IOV network names a resource that no policy makes.
severity: warning
each: [SriovNetwork.sriovnetwork.openshift.io, SriovIBNetwork.sriovnetwork.openshift.io]
with:
  sriovResources: "[self.spec.resourceName]"
when: >-
  sriovPolicies && !sriovPolicies.exists(p, p.spec.resourceName == self.spec.resourceName) && self.lasted('10m') &&
  !seen('Node').exists(n, n.status.allocatable.exists(k, k.endsWith('/' + self.spec.resourceName) && quantity(n.status.allocatable[k]) > 0))
title: SR-IOV network ${self.name} names the resource ${self.spec.resourceName}, which no policy makes
summary: ${self} has resourceName ${self.spec.resourceName}; the policies make ${sriovPolicies.map(p, p.spec.resourceName).distinct()}.${? ${sriovWaiters.take(2)} waits for it.}
cause: Pods on this network request that resource, and no node offers it.
evidence: self.spec.resourceName
explains: [workload.unschedulable, virt.no-node-offers]
affects: sriovWaiters
variants: {name: in-use, when: sriovWaiters, severity: error}
remedy:
- {text: Set spec.resourceName to that of a policy. This drains no node., command: 'oc edit ${self}'}
- text: Create the waiting pods again, since the request is added when a pod is made, and verify that they are scheduled.
