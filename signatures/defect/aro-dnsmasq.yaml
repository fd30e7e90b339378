version: 1
id: defect.aro-dnsmasq
about: On ARO, dnsmasq is broken on new workers, so they do not join.
bug: https://issues.redhat.com/browse/MCO-958
versions:
- {from: 4.13.25, fixed: 4.13.30}
- {from: 4.14.2, fixed: 4.14.10}
exposed: clusterIsARO
severity: warning
each: Machine
where: machineNeverJoined
when: clusterIsARO
suspected: true
group: all
title: A new ARO machine does not become a node
summary: ${self} was created ${age(self)} ago, and has no node.
cause: On ARO, dnsmasq is broken on new workers, so they do not join.
evidence: self.status.phase
remedy:
- text: "Keep the nodes that you have: do not scale down or delete Machines. Ask ARO support, which manages this part of the cluster."
