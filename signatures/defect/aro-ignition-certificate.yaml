version: 1
id: defect.aro-ignition-certificate
about: >-
  On ARO, the machine config server's certificate lacks the internal load balancer's address, so new machines cannot fetch their
  configuration.
bug: https://access.redhat.com/solutions/7128495
versions:
- {from: 4.19.0, fixed: 4.19.8}
exposed: clusterIsARO
severity: warning
each: Machine
where: machineNeverJoined
when: clusterIsARO
suspected: true
group: all
title: A new ARO machine does not become a node
summary: ${self} was created ${age(self)} ago, and has no node.
cause: >-
  On ARO, the machine config server's certificate lacks the internal load balancer's address, so new machines cannot fetch their
  configuration.
evidence: self.status.phase
remedy:
- text: "Keep the nodes that you have: do not scale down or delete Machines. Ask ARO support, which manages this part of the cluster."
