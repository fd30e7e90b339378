version: 1
id: defect.old-boot-image
about: Machines that boot from an image of 4.1 or 4.2 do not become nodes.
bug: https://issues.redhat.com/browse/MCO-1212
versions:
- {from: 4.16.0, fixed: 4.16.3}
exposed: versionBefore(clusterBornAs, '4.3')
severity: warning
each: Machine
where: machineNeverJoined
when: versionBefore(clusterBornAs, '4.3')
suspected: true
group: all
title: A machine of a cluster installed before 4.3 does not become a node
summary: ${self} was created ${age(self)} ago, and has no node. The cluster was installed as ${clusterBornAs}.
cause: Machines that boot from an image of 4.1 or 4.2 do not become nodes.
evidence: self.status.phase
remedy:
- text: Point the MachineSets at a current boot image, and replace the machines that did not join.
