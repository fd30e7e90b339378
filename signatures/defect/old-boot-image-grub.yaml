version: 1
id: defect.old-boot-image-grub
about: Nodes that first booted from an image of 4.1 or 4.2 cannot update their boot configuration.
bug: https://issues.redhat.com/browse/COS-3357
versions:
- {from: 4.19.0, fixed: 4.19.5}
exposed: versionBefore(clusterBornAs, '4.3')
duringUpdate: true
severity: error
each: Node
where: nodeConfigFault
with:
  said:
    text: nodeConfigFault
    match: 'grub2-(?:probe|mkconfig)'
when: said && versionBefore(clusterBornAs, '4.3')
group: all
title: A node from an old boot image fails in GRUB during its update
summary: "${self} is degraded: ${abridge(nodeConfigFault, 400)}"
cause: Nodes that first booted from an image of 4.1 or 4.2 cannot update their boot configuration.
explains: [mco.*]
remedy:
- text: Point the MachineSets at a current boot image, and replace the oldest workers one at a time.
