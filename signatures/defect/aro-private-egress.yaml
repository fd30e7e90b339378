version: 1
id: defect.aro-private-egress
about: An ARO cluster that is disconnected, or routes all egress through a user-defined route, cannot add or replace nodes.
bug: https://access.redhat.com/solutions/7133826
versions:
- {from: 4.20.0, fixed: 4.20.14}
exposed: clusterIsARO
severity: warning
each: Machine
where: machineNeverJoined
when: clusterIsARO
suspected: true
group: all
title: A new ARO machine does not become a node
summary: ${self} was created ${age(self)} ago, and has no node.
cause: An ARO cluster that is disconnected, or routes all egress through a user-defined route, cannot add or replace nodes.
evidence: self.status.phase
remedy:
- text: "Keep the nodes that you have: do not scale down or delete Machines. Ask ARO support, which manages this part of the cluster."
