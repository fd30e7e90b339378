version: 1
id: odf.daemon-unplaced
about: A Ceph daemon cannot be scheduled, because its node is gone, storage nodes lack their label or room, or no local disk is free.
severity: error
each: Pod
where: self.name.startsWith('rook-ceph-') && self.status.phase == 'Pending' && !self.spec.nodeName && !self.metadata.deletionTimestamp
with:
  refusal: self.condition('PodScheduled').message.or(self.warnings().first().message)
  role: self.name.extract('^rook-ceph-(mon|osd-prepare|osd|mgr|mds|rgw)-')
  volumes: flat(self.dependencies('PersistentVolumeClaim').map(c, c.dependencies('PersistentVolume')))
  terms: >-
    flat([self.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.map(t, t.matchExpressions),
    volumes.map(v, v.spec.nodeAffinity.required.nodeSelectorTerms.map(t, t.matchExpressions))])
  pin: self.spec.nodeSelector['kubernetes.io/hostname'].or(terms.filter(e, e.key == 'kubernetes.io/hostname' && e.operator == 'In' && size(e.values) == 1).first().values[0])
  nodes: seen('Node')
  whole: nodes && size(nodes) >= int(refusal.extract(r'0/(\d+) nodes').or(0))
  gone: pin && whole && !nodes.exists(n, n.name == pin || n.metadata.labels['kubernetes.io/hostname'] == pin)
  label: "'cluster.ocs.openshift.io/openshift-storage'"
  labelled: nodes.filter(n, n.metadata.labels[label] != null)
  unlabelled: >-
    whole && terms.exists(e, e.key == label) && (pin ? !labelled.exists(n, n.name == pin || n.metadata.labels['kubernetes.io/hostname'] == pin) : size(labelled) < 3 && !refusal.contains('Insufficient'))
  diskless: role == 'osd-prepare' && refusal.contains('available persistent volumes')
  short: refusal.extractAll('Insufficient (cpu|memory)').distinct()
  mons: cephDaemons.filter(p, p.metadata.labels.app == 'rook-ceph-mon' && !p.name.contains('canary'))
  quorum: 2 * size(mons.filter(p, p.is('Ready', 'True'))) > size(mons)
when: role && (gone || unlabelled || diskless || short && !seen(self.placement().out)) && self.lasted('10m')
since: self
group: "${gone ? pin : ''} ${gone ? role : ''} ${unlabelled} ${diskless}"
title: The storage nodes have too little ${short} for ${self.workload().name}
summary: "${self}${? (and ${more(members, 'pod')})} has been Pending for ${age(self)}${? and is tied to node ${pin}}: ${clip(refusal.split(' preemption:')[0], 300)}"
cause: Ceph's daemons reserve much CPU and memory, and can run only on the storage nodes.
evidence: [refusal, pin]
explains: [workload.unschedulable, workload.deployment-unavailable]
affects: self.workload()
remedy:
- text: Move other workloads off the storage nodes, or enlarge those. Or lower spec.resourceProfile or spec.resources here; the operator reverts edits to the Deployment.
  command: oc edit ${cephSettings}
- do: verifyCeph
variants:
- name: node-gone
  when: gone
  title: ${self.workload().name} is tied to node ${pin}, which no longer exists
  cause: Its data lay on that node's own disk, so it can run nowhere else. It must be replaced, not moved.
  remedy:
  - text: If the node is coming back with its disks and name, wait for it.
  - text: Otherwise remove this monitor's Deployment while the others have a quorum. The operator then makes a new monitor on a free storage node.
    command: oc delete ${self.workload()}
    destructive: true
    if: role == 'mon' && quorum
  - text: The other monitors are not shown to have a quorum, so remove none. Bring them back, or restore the quorum from a survivor.
    if: role == 'mon' && !quorum
  - text: Otherwise, once all placement groups are active without it, purge the OSD and remove its claim. The operator makes a new one on a free disk.
    command: "oc process -n ${self.namespace} ocs-osd-removal -p FAILED_OSD_IDS=${self.name.extract('osd-([0-9]+)-').or('<ID>')} | oc create -n ${self.namespace} -f -"
    destructive: true
    if: role == 'osd' && cephSettings.kind == 'StorageCluster'
  - text: Otherwise, once all placement groups are active without it, purge the OSD with Rook's osd-purge Job, and take the node out of spec.storage.
    destructive: true
    if: role != 'mon' && (role != 'osd' || cephSettings.kind != 'StorageCluster')
  - text: See that the node which replaces it has the label ${label}.
    command: oc get nodes -l ${label}
    if: cephSettings.kind == 'StorageCluster'
  - do: verifyCeph
- name: label-missing
  when: unlabelled
  title: ${if pin}Node ${pin} lacks${else}Too few nodes have${end} the storage label that ${self.workload().name} needs
  cause: Ceph's daemons run only on nodes labelled ${label}, and ${size(labelled)} are. A replaced node comes without the label.
  remedy:
  - text: Label the storage node, and put the label in its MachineSet too.
    command: oc label node ${pin.or('<NODE>')} ${label}=
  - do: verifyCeph
- name: no-disk
  when: diskless
  title: No free local disk is left for a new OSD
  cause: The device set asks for more volumes, or larger ones, than its storage class has on the storage nodes. The Local Storage Operator passes over disks that hold data or fail its filter.
  remedy:
  - text: Add an empty disk to the node, and see that the LocalVolumeSet selects both. Or lower the device set's count in ${cephSettings}.
    command: oc get localvolumeset,localvolumediscoveryresult,pv -n openshift-local-storage
  - do: verifyCeph
