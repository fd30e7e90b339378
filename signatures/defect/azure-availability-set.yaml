version: 1
id: defect.azure-availability-set
about: In an Azure region without zones, MachineSets from earlier releases cannot add machines.
bug: https://issues.redhat.com/browse/OCPCLOUD-2975
versions:
- {from: 4.15.48, fixed: 4.15.52}
- {from: 4.16.38, fixed: 4.16.42}
- {from: 4.17.17, fixed: 4.17.32}
- {from: 4.18.1, fixed: 4.18.16}
exposed: clusterPlatform == 'Azure' && list('Machine').exists(m, !m.spec.providerSpec.value.zone)
severity: error
each: Machine
where: "!self.status.nodeRef && !self.spec.providerSpec.value.zone"
with:
  said:
    text: "[self.status.errorMessage, self.status.providerStatus.conditions.map(c, c.message)].flat()"
    match: '(?i)fault ?domain ?count'
when: said && clusterPlatform == 'Azure'
group: all
title: Azure refuses the availability set of an older MachineSet
summary: "${self} was not created: ${abridge(said.text, 400)}"
cause: In an Azure region without zones, MachineSets from earlier releases cannot add machines.
explains: [machine.*]
remedy:
- text: Copy the MachineSet under a new name, which gives it a new availability set, and scale the copy.
