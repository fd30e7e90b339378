version: 1
id: virt.no-node-offers
about: No node offers what a virtual machine needs, such as KVM, a device, a bridge, huge pages, its CPU model or a working virt-handler.
severity: error
each: [Pod, VirtualMachineInstance.kubevirt.io]
where: >-
  self.kind == 'Pod' ? self.name.startsWith('virt-launcher-') && self.status.phase == 'Pending' && !self.spec.nodeName && !self.metadata.labels['kubevirt.io/migrationJobUID'] :
  self.is('PodScheduled', 'False') && self.status.phase != 'Running' && !self.dependencies('Pod')
with:
  refusal: self.condition('PodScheduled').message.split(' preemption:')[0]
  nodes: seen('Node')
  whole: nodes && size(nodes) >= int(refusal.extract(r'0/(\d+) nodes').or(0))
  hosts: nodes.filter(n, n.metadata.labels['kubevirt.io/schedulable'] != null)
  # A resource that some node has is merely used up.
  lacking: >-
    refusal.extractAll(r'Insufficient ([\w.-]+/[\w./-]*\w|hugepages-\w+)').distinct().filter(r, whole ? !(hosts ? hosts : nodes).exists(n, quantity(n.status.allocatable[r]) > 0.0) :
    r == 'devices.kubevirt.io/kvm')
  unmet: >-
    whole ? self.spec.nodeSelector.filter(k, k.matches('kubevirt.io/|^cpumanager$') && !nodes.exists(n, n.metadata.labels[k] == self.spec.nodeSelector[k])) : []
  need: "'devices.kubevirt.io/kvm' in lacking ? 'devices.kubevirt.io/kvm' : lacking.first().or(unmet.first())"
  handlers: seen('Pod').filter(p, p.name.startsWith('virt-handler-'))
  handlerless: need == 'kubevirt.io/schedulable' || need.startsWith('devices.kubevirt.io/') && handlers && !handlers.exists(p, p.is('Ready', 'True'))
  table: >-
    [['bridge.network.kubevirt.io/', 'No node has the bridge that its network attachment names.', 'Create the bridge with a NodeNetworkConfigurationPolicy, or correct the resourceName of the NetworkAttachmentDefinition.'],
    ['hugepages-', 'No node has reserved huge pages of that size.', 'Remove memory.hugepages from the machine, or reserve them on some nodes, which restarts those.'],
    ['cpumanager', 'It asks for dedicated CPUs, and no node runs the static CPU manager.', 'Remove dedicatedCpuPlacement from the machine, or set cpuManagerPolicy static in a KubeletConfig, which restarts the nodes.'],
    ['machine-type', 'No node supports its machine type.', 'Set a current machine type in the machine.'],
    ['node.kubevirt.io/', 'No node has the CPU model or feature that it asks for, or the model is listed as obsolete.', 'Name a model and features in domain.cpu that the node labels show.'],
    ['', 'No device plugin advertises this device.', 'Check its name, that permittedHostDevices or the SR-IOV policy lists it, that IOMMU is on, and that the device is bound to its driver.']]
  row: table.filter(r, need.contains(r[0])).first()
when: need && self.lasted('2m')
group: ${need}
since: self
title: No node offers ${need} to virtual machine ${guestName}
summary: "Virtual machine ${self.namespace}/${guestName}${? (and ${more(members, 'machine')})} has waited ${age(self)} for a node that offers ${need}: ${clip(refusal, 300)}"
cause: ${row[1]}
evidence: self.condition('PodScheduled')
affects: [guest, guestInstance]
explains: [workload.unschedulable, object.failing-condition, object.failing-state]
blames: "handlerless ? seen('DaemonSet').filter(d, d.name == 'virt-handler') : need.startsWith('bridge.') ? seen('NodeNetworkConfigurationPolicy.nmstate.io') : null"
remedy:
- text: ${row[2]}
- do: verifyGuest
variants:
- name: no-handler
  when: handlerless
  title: No node has a working virt-handler to run ${guestName}
  cause: virt-handler marks a node as fit for virtual machines and publishes its devices. It is down, or its placement leaves the nodes out.
  remedy:
  - text: See where it runs and why it fails.
    command: oc get pods -A -l kubevirt.io=virt-handler -o wide
  - text: Its placement is set under spec.workloads here; the operator reverts edits to the DaemonSet.
    command: oc edit ${virtSettings}
    if: virtSettings
  - do: verifyGuest
- name: no-kvm
  when: need == 'devices.kubevirt.io/kvm'
  title: No node offers hardware virtualization (KVM) to ${guestName}
  cause: The nodes have no usable /dev/kvm. VT-x or AMD-V is off in their firmware, or they are virtual machines without nested virtualization. Lower requests do not help.
  remedy:
  - text: Confirm it on a node.
    command: oc debug node/${hosts.first().name.or('<NODE>')} -- chroot /host sh -c 'ls -l /dev/kvm; grep -cE "vmx|svm" /proc/cpuinfo'
  - text: Turn virtualization on in the firmware, or expose it from the hypervisor, and reboot the nodes one at a time.
    destructive: true
  - do: verifyGuest
