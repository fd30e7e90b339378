version: 1
id: virt.blocks-drain
about: A virtual machine must live-migrate when its node is drained, and cannot.
severity: error
each: VirtualMachineInstance.kubevirt.io
where: self.status.phase == 'Running' && self.is('LiveMigratable', 'False')
with:
  verdict: self.condition('LiveMigratable')
  strategy: self.spec.evictionStrategy.or(virtSettings.spec.evictionStrategy).or(virtSettings.spec.configuration.evictionStrategy)
  node: ref('Node', self.status.nodeName)
  refused:
    logs: {namespace: openshift-machine-config-operator|openshift-machine-api, container: machine-config-controller|machine-controller}
    match: 'error when evicting pods?[/ ]"(?P<pod>virt-launcher-[^"]+)"'
    where: age(it) < '15m' && it.pod.extract('^virt-launcher-(.+)-[a-z0-9]+$') == self.name
  draining: guestDrained || seen(refused) || node.dependents('Machine').exists(m, m.metadata.deletionTimestamp)
  unshared: >-
    self.status.volumeStatus.filter(v, v.persistentVolumeClaimInfo.accessModes && !('ReadWriteMany' in v.persistentVolumeClaimInfo.accessModes)).map(v,
    v.persistentVolumeClaimInfo.claimName.or(v.name))
  cures: >-
    [['Disk', 'move its disks to ReadWriteMany storage'], ['Interface', 'use the masquerade binding on the pod network'],
    ['HostDevice', 'remove the host device or GPU'], ['CPU|TSC|HyperV', 'name a CPU model and features that the other nodes have'],
    ['VirtIOFS', 'remove the shared filesystem']].filter(c, verdict.reason.matches(c[0]))
when: strategy == 'LiveMigrate'
title: Virtual machine ${self.name} cannot live-migrate, and blocks the drain of ${self.status.nodeName}
summary: >-
  ${self} on ${self.status.nodeName} has evictionStrategy LiveMigrate, but is not migratable${? (${verdict.reason})}: ${abridge(verdict.message, 360)}
  ${?Not ReadWriteMany: ${unshared}.}
cause: KubeVirt refuses to evict a machine with this strategy until it has migrated, so a drain of its node never ends.
variants:
- name: no-drain-yet
  when: "!draining && !node.spec.unschedulable"
  severity: info
  title: Virtual machine ${self.name} cannot live-migrate, and will block the next drain
- name: cordoned
  when: "!draining"
  severity: warning
evidence: [verdict, strategy, seen(refused).first()]
affects: [guestHolds, "seen(refused).map(h, ref('Pod', self.namespace, h.pod))"]
explains: [mco.drain-blocked-by-budget, mco.drain-failed]
remedy:
- {do: stopGuestForDrain, if: draining || node.spec.unschedulable}
- text: So that it can migrate, ${cures.first()[1].or('remove what the message names')}.
- text: Or let drains shut it down. This takes effect when it next starts.
  command: oc patch ${guest} --type merge -p '{"spec":{"template":{"spec":{"evictionStrategy":"LiveMigrateIfPossible"}}}}'
  destructive: true
- do: verifyGuest
references: https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/openshift-virtualization-operator/VMCannotBeEvicted.md
