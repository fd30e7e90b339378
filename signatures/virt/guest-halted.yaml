version: 1
id: virt.guest-halted
about: A virtual machine cannot start or was paused, for a missing disk, network or instance type, a locked image, its machine type, a MAC address or an I/O error.
severity: error
each: [VirtualMachine.kubevirt.io, VirtualMachineInstance.kubevirt.io]
where: >-
  !self.is('Ready', 'True') && !self.metadata.deletionTimestamp && self.status.phase != 'Succeeded' &&
  (self.status.printableStatus != 'Stopped' || self.is('Failure', 'True') && (self.spec.running || self.spec.runStrategy in ['Always', 'RerunOnFailure']))
with:
  refusal:
    text: "[self.status.conditions, [self, guestInstance].distinct().warnings().filter(e, age(e) < '30m'), self.status.printableStatus]"
    match:
    - '(?P<io>VMI was paused, (?:low-level )?IO error|VM Paused due to IO error)'
    - '(?P<network>(?i:failed to locate network attachment definition) \S+|network-attachment-definitions\S* "[^"]+" not found)'
    - '(?P<disk>PVC \S+ does not exist|didn.t find PVC \S+|DataVolume \S+ (?:does not exist|not found)|^Error(?:Pvc|DataVolume)NotFound$)'
    - '(?P<size>virtualmachine(?:cluster)?(?:instancetype|preference)s?\S* "[^"]+" not found)'
    - '(?P<lock>Failed to get (?:shared )?"write" lock)'
    - '(?P<model>unsupported machine type|does not support machine type)'
    - '(?P<mac>(?i:failed to allocate (?:requested )?mac))'
    - '(?P<rights>insufficient permissions in clone source namespace)'
    - '(?P<space>not enough space|unable to create \S+disk.img, not enough)'
  table: >-
    [[refusal.io, 'was paused by an I/O error on a disk', 'Its storage is full or out of reach. KubeVirt pauses the guest so that it loses no write.',
      'Free or mend the storage behind its claims, and then run virtctl unpause vm. Do not restart the machine, which loses the writes that wait.'],
    [refusal.network, 'names a network that does not exist', 'A NetworkAttachmentDefinition is looked for in the namespace of the machine, unless the name has another.',
      'Create it there, or correct multus.networkName in the machine.'],
    [refusal.disk, 'names a disk that does not exist', 'The claim or DataVolume was deleted, misnamed or never made.', 'Restore it, or correct the volumes of the machine.'],
    [refusal.size, 'names an instance type or preference that does not exist', 'It was removed or misnamed, or its kind is the other of the namespaced and the cluster one.',
      'Create it, or correct spec.instancetype or spec.preference.'],
    [refusal.lock, 'cannot lock its disk image', 'Another process has the image open, such as the same guest on a lost node. Two writers would corrupt it.',
      'Stop the other user of the claim, or power its node off. Do not break the lock while it may run.'],
    [refusal.model, 'has a machine type that this release does not run', 'Old machine types are dropped in updates.', 'Set a current domain.machine.type in the machine.'],
    [refusal.mac, 'cannot have its MAC address', 'Another machine has the address, or the pool is used up.', 'Remove or change macAddress on its interface.'],
    [refusal.rights, 'may not clone its source disk', 'Its service account has no right to clone from that namespace.',
      'Bind a role with the resource datavolumes/source to that account in the source namespace.'],
    [refusal.space, 'has no room for its disk image', 'The claim holds less than the image that is to be made on it.', 'Enlarge the claim.']]
  row: table.filter(r, r[0]).first()
  began: time(self.condition('Ready')).or(self)
  # A claim that a DataVolume has yet to make is not missing.
  awaited: refusal.disk && self.dependencies('DataVolume.cdi.kubevirt.io').exists(d, d.status.phase != 'Succeeded')
when: row && !awaited && began.lasted('3m')
subject: "guest.metadata ? guest : self"
since: began
title: Virtual machine ${self.name} ${row[1]}
summary: "${self} does not run: ${abridge(refusal.text, 420)}"
cause: ${row[2]}
evidence: refusal
affects: [guestInstance, launchers]
explains: [object.failing-condition, object.failing-state, workload.pod-failed, workload.pod-not-ready]
blames: "refusal.io ? flat(launchers.map(p, p.dependencies('PersistentVolumeClaim'))) + self.dependencies('DataVolume.cdi.kubevirt.io') : null"
remedy:
- text: ${row[3]}
- do: verifyGuest
