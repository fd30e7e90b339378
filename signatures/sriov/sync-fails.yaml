version: 1
id: sriov.sync-fails
about: A node cannot make its virtual functions, for its firmware, kernel or NIC, or never finishes draining for them.
severity: error
each: SriovNetworkNodeState.sriovnetwork.openshift.io
where: self.status.syncStatus in ['Failed', 'InProgress']
with:
  daemon: seen('Pod', self.namespace).filter(p, p.name.startsWith('sriov-network-config-daemon-') && p.spec.nodeName == self.name)
  evictions:
    logs: {pod: sriov-network-*}
    match: '(?P<why>error when (?:evicting|waiting for) pods?[/ ].{1,240})'
  eviction: seen(evictions).filter(h, age(h) < '15m' && h.count > 2 && age(h.first) > '10m' && (h.log.pod.contains('operator') || daemon.exists(p, p.name == h.log.pod))).first()
  logged: seen(logErrors(daemon)).first()
  words: self.status.lastSyncError.or(logged.gist).or('')
  detail: words + ' ' + logged.text.or('')
  names: self.spec.interfaces.map(i, i.vfGroups.map(g, g.policyName)).flat().distinct()
  sriovResources: self.spec.interfaces.map(i, i.vfGroups.map(g, g.resourceName)).flat()
  policy: sriovPolicies.filter(p, p.name in names).first().or(ref('SriovNetworkNodePolicy.sriovnetwork.openshift.io', self.namespace, names.first().or('POLICY')))
  over: self.status.interfaces.filter(i, self.spec.interfaces.exists(w, w.pciAddress == i.pciAddress && w.numVfs > i.totalvfs)).first()
  draining: eviction && (self.metadata.annotations['sriovnetwork.openshift.io/current-state'].matches('^Draining') || get('Node', self.name).or(null).spec.unschedulable || eviction.log.pod.contains('daemon'))
  advice: "over ? 'Lower spec.numVfs, or raise the limit in the firmware of the NIC.' : 'Correct the setting that the error names.'"
when: self.status.syncStatus == 'Failed' || self.status.lastSyncError || draining || logged.count > 2
group: ${names} ${template(words)}
title: SR-IOV cannot be configured on ${self.name}
summary: >-
  ${self}${? (and ${more(members, 'node')})} is ${self.status.syncStatus}${? for policy ${names}}${?: ${abridge(words, 350)}}.${if draining} ${eviction.why}${else
  if logged && self.status.lastSyncError} Its daemon logs: ${abridge(logged.gist, 240)}${end}
cause: The config daemon retries, and until it succeeds the node offers none of the new virtual functions.
evidence: [self.status.lastSyncError, logged, "draining ? eviction : null"]
explains: [object.failing-state, object.failing-condition, workload.unschedulable, virt.no-node-offers, node.cordoned, sriov.policy-yields-nothing]
affects: [sriovWaiters, "sriovPolicies.filter(p, p.name in names)", "ref('Node', self.name)"]
remedy: [{do: editSriovPolicy}, {do: verifySriov}]
variants:
- name: drain
  when: draining
  title: SR-IOV cannot drain ${self.name}
  cause: A pod cannot be evicted, most often for its disruption budget. The node stays cordoned, and other nodes wait their turn.
  remedy:
  - {text: 'Let that pod move, by adding a replica or easing its budget. A single-node cluster needs disableDrain in the SriovOperatorConfig.', command: oc get pdb -A}
  - do: verifySriov
- name: lockdown
  when: detail.matches('(?i)lockdown|secure ?boot')
  title: Secure Boot keeps SR-IOV from setting up the NIC firmware on ${self.name}
  cause: In lockdown mode the kernel denies the access that Mellanox's firmware tools need.
  remedy:
  - {text: 'Set the number of VFs in the firmware beforehand, which takes a reboot, and add mellanox to spec.disablePlugins.', command: 'oc edit sriovoperatorconfig default -n ${self.namespace}', destructive: true}
  - do: verifySriov
- name: firmware
  when: detail.matches('(?i)cannot allocate memory|not enough MMIO|iommu')
  title: The BIOS or kernel of ${self.name} is not set up for SR-IOV
  cause: The kernel has no PCI address space (MMIO) or no IOMMU for the virtual functions. SR-IOV or VT-d is off in the BIOS, or the kernel needs pci=realloc.
  remedy:
  - {text: 'Drain the node and enable SR-IOV and the IOMMU in its BIOS. If that is not enough, add pci=realloc by a MachineConfig, which reboots the pool.', destructive: true}
  - do: verifySriov
- name: too-many
  when: over
  title: Policy ${names} asks for more virtual functions than ${over.name} on ${self.name} allows
  cause: numVfs is ${self.spec.interfaces.filter(w, w.pciAddress == over.pciAddress).first().numVfs}, but the NIC's totalvfs is ${over.totalvfs.or(0)}. With 0, SR-IOV is off in its firmware.
