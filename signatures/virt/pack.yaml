version: 1
about: OpenShift Virtualization, KubeVirt and CDI.
kinds:
  HyperConverged.hco.kubevirt.io:
    dependsOn: [KubeVirt.kubevirt.io, CDI.cdi.kubevirt.io, SSP.ssp.kubevirt.io, NetworkAddonsConfig.networkaddonsoperator.network.kubevirt.io]
    servedBy: {kind: Deployment, name: hco-operator}
  KubeVirt.kubevirt.io:
    dependsOn:
    - {kind: Deployment, labels: {app.kubernetes.io/managed-by: virt-operator}}
    - {kind: DaemonSet, name: virt-handler}
    servedBy: {kind: Deployment, name: virt-operator}
    settings: HyperConverged.hco.kubevirt.io
  CDI.cdi.kubevirt.io:
    servedBy: {kind: Deployment, namespace: '*', name: cdi-operator}
    settings: {kind: HyperConverged.hco.kubevirt.io, namespace: '*'}
  Deployment:
    settings: {kind: KubeVirt.kubevirt.io, if: {'metadata.labels[app.kubernetes.io/managed-by]': virt-operator}}
  DaemonSet:
    settings: {kind: KubeVirt.kubevirt.io, if: {metadata.name: virt-handler}}
  VirtualMachine.kubevirt.io:
    states:
    - field: status.printableStatus
      error: ['Err.+', '.+Error', '.+BackOff']
      normal: [Running, Migrating, Paused, Provisioning, WaitingForReceiver]
      resting: Stopped
      message: ['conditions[type=Failure].message', 'conditions[type=PodScheduled].message', 'conditions[type=Synchronized].message', 'conditions[type=Ready].message']
      since: 'conditions[type=Ready].lastTransitionTime'
    # Ready is false whenever the guest does not run, as while it is paused or its disks are filled.
    ignoreConditions: [Ready, DataVolumesReady]
    dependsOn:
    - {kind: DataVolume.cdi.kubevirt.io, name: '${spec.template.spec.volumes.dataVolume.name}'}
    - {kind: PersistentVolumeClaim, name: '${spec.template.spec.volumes.persistentVolumeClaim.claimName}'}
    servedBy: {kind: Deployment, namespace: '*', name: virt-controller}
  VirtualMachineInstance.kubevirt.io:
    states:
    - {field: status.phase, error: [Failed, Unknown], normal: Running, resting: [Succeeded, WaitingForSync], since: 'conditions[type=Ready].lastTransitionTime'}
    - {field: 'status.conditions[type=Paused].reason', resting: PausedByUser}
    - {field: 'status.conditions[type=Synchronized].status', error: 'False'}
    dependsOn:
    - {kind: Pod, labels: {kubevirt.io/created-by: '${metadata.uid}'}}
    - {kind: DataVolume.cdi.kubevirt.io, name: '${spec.volumes.dataVolume.name}'}
    - {kind: PersistentVolumeClaim, name: '${spec.volumes.persistentVolumeClaim.claimName}'}
    - {kind: NetworkAttachmentDefinition.k8s.cni.cncf.io, name: '${spec.networks.multus.networkName}'}
    servedBy:
    - {kind: Deployment, namespace: '*', name: virt-controller}
  VirtualMachineInstanceMigration.kubevirt.io:
    # Failed migrations are kept. virt.migration-failing judges the newest of each machine.
    states: {field: status.phase, resting: [Succeeded, Failed]}
    dependsOn:
    - {kind: Pod, labels: {kubevirt.io/migrationJobUID: '${metadata.uid}'}}
    - {kind: VirtualMachineInstance.kubevirt.io, name: '${spec.vmiName}'}
    servedBy: {kind: Deployment, namespace: '*', name: virt-controller}
  VirtualMachineSnapshot.snapshot.kubevirt.io:
    states: {field: status.phase, warning: Failed, message: [error.message, 'conditions[type=Failure].reason']}
    ignoreConditions: '.*'
    servedBy: {kind: Deployment, namespace: '*', name: virt-controller}
  DataVolume.cdi.kubevirt.io:
    states:
    - {field: status.phase, error: Failed, resting: [Succeeded, WaitForFirstConsumer, PendingPopulation, Paused, UploadReady], message: conditions.message}
    - {field: 'status.conditions[type=Running].reason', error: ['.*Error', 'Err.+', '.+BackOff', ImagePullFailed, OOMKilled]}
    - {field: 'status.conditions[type=Bound].reason', error: ['Err.+', ClaimLost]}
    - {field: status.phase, warning: [Pending, '.+Scheduled'], grace: 30m, message: conditions.message, since: 'conditions[type=Ready].lastTransitionTime'}
    # Ready is false for as long as a large image takes to copy.
    ignoreConditions: Ready
    dependsOn:
    - {kind: PersistentVolumeClaim, name: '${metadata.name}'}
    - {kind: StorageProfile.cdi.kubevirt.io, name: '${spec.storage.storageClassName}'}
    - {kind: DataSource.cdi.kubevirt.io, namespace: '${spec.sourceRef.namespace}', name: '${spec.sourceRef.name}'}
    servedBy: {kind: Deployment, namespace: '*', name: cdi-deployment}
  DataSource.cdi.kubevirt.io:
    # Templates come with sources for systems whose images nobody has supplied.
    ignoreConditions: Ready
    dependsOn: {kind: DataVolume.cdi.kubevirt.io, namespace: '${spec.source.pvc.namespace}', name: '${spec.source.pvc.name}'}
  DataImportCron.cdi.kubevirt.io:
    states: {field: 'status.conditions[type=UpToDate].status', warning: 'False', grace: 6h}
    dependsOn: {kind: DataVolume.cdi.kubevirt.io, labels: {cdi.kubevirt.io/dataImportCron: '${metadata.name}'}}
    servedBy: {kind: Deployment, namespace: '*', name: cdi-deployment}
    settings: {kind: HyperConverged.hco.kubevirt.io, namespace: '*', if: {'metadata.labels[app.kubernetes.io/managed-by]': ssp-operator}}
routine:
- logs: {pod: virt-launcher-*|virt-handler-*}
  match:
  - 'Guest agent is not responding'
  - 'QEMU guest agent is not (?:connected|configured)'
  - 'At least one cgroup controller is required'
  - 'Unable to (?:get|open) .*(?:/dev/cpu/\d+/msr|DBus|system bus)'
  - 'Cannot check dnsmasq binary'
  - 'Domain id=\d+ .* is tainted'
  - 'Domain not found'
with:
  # These are for a VirtualMachine, its instance or its launcher pod as self.
  guestName: "self.kind == 'Pod' ? self.owner().name.or(self.metadata.annotations['kubevirt.io/domain']).or(self.name.extract('^virt-launcher-(.+)-[a-z0-9]+$')) : self.name"
  guest: ref('VirtualMachine.kubevirt.io', self.namespace, guestName)
  guestInstance: ref('VirtualMachineInstance.kubevirt.io', self.namespace, guestName)
  launchers: seen(guestInstance.dependencies('Pod'))
  virtSettings: seen('HyperConverged.hco.kubevirt.io').first().or(seen('KubeVirt.kubevirt.io').first())
  guestDrained: >-
    self.status.evacuationNodeName || ref('Node', self.status.nodeName).spec.unschedulable &&
    ref('Node', self.status.nodeName).metadata.annotations['machineconfiguration.openshift.io/state'] in ['Working', 'Degraded']
  # What a machine that cannot leave its node holds up.
  guestHolds: >-
    flat([launchers, launchers.map(p, p.dependents('PodDisruptionBudget')), guestDrained ? ref('Node', self.status.nodeName) : null])
procedures:
  verifyGuest:
  - text: Verify that the machine runs, and on which node.
    command: oc get vmi ${guestName} -n ${self.namespace} -o wide
  stopGuestForDrain:
  - text: To let the drain go on now, shut the guest down in an orderly way, with its owner's consent, and start it again afterwards. Never delete its pod or its budget, which powers it off.
    command: virtctl stop ${guestName} -n ${self.namespace}
    destructive: true
  verifyDisk:
  - text: Verify that the disk reaches Succeeded.
    command: oc get ${self} -w
  remakeDisk:
  - text: Make that change in dataVolumeTemplates, from which the disk is made again.
    command: oc edit ${self.owner()}
    if: self.owner().kind == 'VirtualMachine'
  - text: A DataVolume cannot be edited. Delete it, with what it has copied so far, and have it made anew.
    command: oc delete ${self}
    destructive: true
  - do: verifyDisk
