version: 1
id: virt.disk-not-filled
about: CDI cannot make or fill a disk, for its storage profile or class, its size, its source, or the device's permissions.
severity: error
each: DataVolume.cdi.kubevirt.io
where: "!(self.status.phase in ['Succeeded', 'Paused']) && !self.metadata.deletionTimestamp"
with:
  claims: seen('PersistentVolumeClaim', self.namespace).filter(c, c.name == self.name)
  names: "[self.name] + claims.filter(c, c.metadata.uid).map(c, 'prime-' + c.metadata.uid)"
  workers: flat(names.map(n, ['importer-', 'cdi-upload-'].map(w, get('Pod', self.namespace, w + n).or(null))))
  # An import that runs again has left its earlier errors behind.
  said: >-
    self.is('Running', 'True') && !(self.status.restartCount > 2) ? [] : [self.status.conditions.filter(c, c.status != 'True'), self.warnings().filter(e, age(e) < '1h'),
    workers.map(p, p.containers().map(c, c.lastState.terminated.message)), self.events().filter(e, e.reason.contains('SourceInUse') && age(e) < '30m')]
  refusal:
    text: said
    match:
    - '(?P<profile>(?:no accessMode|cannot get access mode).*StorageProfile)'
    - '(?P<classless>no storageClass to choose profile|missing accessMode and no storageClass|(?i:no default storage class))'
    - '(?P<small>(?i:virtual image size \d+ is larger than)|A larger PVC is required|DataVolume too small to contain image|storage size is smaller than the source)'
    - '(?P<full>no space left on device)'
    - '(?P<untrusted>x509: certificate signed by unknown authority)'
    - 'expected status code 200, got (?P<status>\d+)'
    - '(?P<image>manifest unknown|unauthorized: |requested access to the resource is denied|Failed to find VM disk image file)'
    - '(?P<device>cannot open /dev/cdi-block-volume: Permission denied)'
    - '(?P<busy>pod \S+ using PersistentVolumeClaim \S+)'
    - '(?P<sourceless>(?i:the source (?:pvc|snapshot) \S+ (?:doesn.t|does not) exist))'
  unreachable: {text: said, match: 'Unable to connect to \w+ data source.*(?:no such host|i/o timeout|connection refused|no route to host|connection timed out)'}
  complaint: refusal.or(unreachable)
  class: self.spec.storage.storageClassName.or(refusal.text.extract(r'StorageProfile (?:for )?([a-z0-9][\w.-]*)'))
  source: self.spec.source.http.url.or(self.spec.source.registry.url)
  users: self.dependents().filter(d, d.group.endsWith('kubevirt.io'))
  machine: users.filter(d, d.kind == 'VirtualMachine').first()
when: complaint && self.lasted('5m') && (!refusal.busy || self.lasted('15m'))
since: self
group: ${complaint.match} ${class}
title: CDI cannot fetch the image for ${self.name}
summary: "${self}${? (and ${more(members, 'disk')})} is not ready after ${age(self)}: ${abridge(complaint.text, 400)} ${?Its source is ${source}.} ${?${machine} waits for it.}"
cause: >-
  ${if !refusal}The importer cannot reach the source: its name, a firewall or the proxy setting is wrong.${else if refusal.status in ['401', '403'] ||
  refusal.image.matches('unauth|denied')}The source refuses the importer, whose secretRef is missing or wrong.${else}The source has no disk image at this address.${end}
evidence: complaint
affects: [users, claims, workers, "names.map(n, ref('PersistentVolumeClaim', self.namespace, n))", "users.map(u, u.dependencies('Pod').filter(p, p.status.phase == 'Pending'))"]
explains: [object.failing-condition, object.failing-state, workload.crash-loop, workload.restarting-often, workload.pod-not-ready, workload.unschedulable, storage.claim-pending]
remedy:
- text: Correct the address or secretRef in spec.source, or the way to it; the importer's proxy is the cluster's.
- do: remakeDisk
variants:
- name: empty-profile
  when: refusal.profile
  title: StorageProfile ${class} gives no access mode, so ${self.name} gets no claim
  cause: CDI does not know this provisioner, so it leaves the profile empty, and the DataVolume names no accessModes of its own.
  remedy:
  - text: Set claimPropertySets to what the storage supports. Live migration needs ReadWriteMany.
    command: oc patch storageprofile ${class} --type merge -p '{"spec":{"claimPropertySets":[{"accessModes":["<MODE>"],"volumeMode":"Filesystem"}]}}'
  - do: verifyDisk
- name: no-default-class
  when: refusal.classless
  title: No default storage class exists for ${self.name}
  cause: The DataVolume names no storage class that exists, and none is the default. Boot sources are not imported either.
  remedy:
  - text: Make one class the default for virtual machines.
    command: oc annotate storageclass <CLASS> storageclass.kubevirt.io/is-default-virt-class=true
  - do: verifyDisk
- name: too-small
  when: refusal.small || refusal.full
  title: Disk ${self.name} is too small for its image
  cause: The disk must hold the image's virtual size, not that of its file, and a filesystem's overhead as well. Scratch space has the same size.
  remedy:
  - text: Request more storage than the virtual size${? (it asks for ${self.spec.storage.resources.requests.storage.or(self.spec.pvc.resources.requests.storage)})}.
  - do: remakeDisk
- name: untrusted-source
  when: refusal.untrusted
  title: CDI does not trust the certificate of the source of ${self.name}
  cause: The importer knows only public authorities and those in the source's certConfigMap.
  remedy:
  - text: Put the source's CA into a ConfigMap in ${self.namespace}, and name that as certConfigMap in spec.source.
  - do: remakeDisk
- name: device-permission
  when: refusal.device
  title: The importer of ${self.name} may not open its block device
  cause: The importer does not run as root, and the container runtime leaves the device to root.
  remedy:
  - text: Set device_ownership_from_security_context in the runtime's configuration on the nodes, which restarts them.
    destructive: true
  - do: verifyDisk
- name: source-in-use
  when: refusal.busy
  title: The clone ${self.name} waits for its source, which is in use
  cause: CDI clones a claim only while no pod can write to it.
  remedy:
  - text: Stop the machine or pod that uses the source until the clone is done, or clone from a snapshot.
    destructive: true
  - do: verifyDisk
- name: source-missing
  when: refusal.sourceless
  title: The source of the clone ${self.name} does not exist
  cause: It was deleted or misnamed, or is a boot source that was never imported.
  remedy:
  - text: Restore or import the source. The clone then starts by itself.
    command: oc get dataimportcron,datasource -A
  - do: verifyDisk
references: https://github.com/kubevirt/containerized-data-importer/blob/0017048039a6f2f9ce513ed7e3e4a19d47749983/pkg/controller/datavolume/util.go
