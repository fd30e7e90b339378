version: 1
id: storage.claim-pending
about: A claim stays Pending because its provisioner fails or does not answer, or no volume matches.
layer: health
severity: error
each: PersistentVolumeClaim
where: self.status.phase == 'Pending' && !self.metadata.deletionTimestamp
with:
  class: get('StorageClass', self.spec.storageClassName).or(null)
  notes: self.metadata.annotations
  provisioner: notes['volume.kubernetes.io/storage-provisioner'].or(notes['volume.beta.kubernetes.io/storage-provisioner']).or(class.provisioner)
  workers: driverPods(provisioner, 'provisioner')
  failures: self.warnings().filter(e, e.reason in ['ProvisioningFailed', 'FailedBinding', 'VolumeMismatch'])
  notice: self.events().filter(e, e.reason in ['ExternalProvisioning', 'FailedBinding']).first()
  users: self.dependents('Pod').filter(p, p.status.phase == 'Pending')
  refusal: >-
    users.map(p, p.condition('PodScheduled')).filter(c, c.message.matches('unbound .*PersistentVolumeClaims|available persistent volumes|enough free storage|VolumeBinding')).first()
  # Until a pod is placed, a claim of a WaitForFirstConsumer class is meant to wait.
  due: failures || notice || refusal || notes['volume.kubernetes.io/selected-node'] || class.volumeBindingMode == 'Immediate'
  unused: "!users && listed('Pod', self.namespace) && !self.owner()"
  static: provisioner == 'kubernetes.io/no-provisioner' || !provisioner && !failures
  volumes: >-
    self.spec.volumeName ? [get('PersistentVolume', self.spec.volumeName).or(null)].flat() : seen(having('PersistentVolume', 'spec.storageClassName',
    self.spec.storageClassName)) + (self.spec.storageClassName ? [] : seen('PersistentVolume').filter(v, !v.spec.storageClassName))
  nearest: >-
    volumes.sortBy(v, size(v.mismatches(self)) + (v.status.phase == 'Bound' ? 2 : 0)).take(3)
  picked: "self.spec.selector ? seen('PersistentVolume').filter(v, selects(self.spec.selector, v)).first() : null"
  wish: >-
    string(self.spec.resources.requests.storage.or('storage')) + ' ' + self.spec.accessModes.join(',') +
    (self.spec.storageClassName ? ' of class ' + self.spec.storageClassName : '')
  opening: "[self].join('') + ' (' + wish + ') has been Pending for ' + [age(self)].join('')"
  # Nothing will make a volume for it, and none of those that exist can match.
  unmatched: static && volumes && volumes.all(v, v.mismatches(self))
  spare: nearest.filter(v, v.status.phase == 'Available' && v.mismatches(self)).first()
  released: nearest.filter(v, v.status.phase == 'Released' && size(v.mismatches(self)) == 1).first()
when: due && (unmatched || self.lasted('5m'))
group: ${self.spec.storageClassName} ${template(failures.first().message.replace(self.name, ''))}
since: self
title: Claim ${self.name} cannot be provisioned
summary: >-
  ${opening}: ${abridge(failures.first().message.or(refusal.message), 450)}${? | Its selector picks volume ${picked.name}, but ${picked.mismatches(self)}.}
variants:
- name: unused
  when: unused && !failures && !notice
  severity: warning
  summary: ${opening}. No pod uses it.
- name: no-volume
  when: unmatched || static && !failures.exists(e, e.reason == 'VolumeMismatch')
  title: No volume matches claim ${self.name}
  summary: >-
    ${opening}. ${abridge(notice.message.or(refusal.message), 260)}
    ${nearest.map(v, 'Volume ' + v.name + ': ' + (v.mismatches(self) ? v.mismatches(self).join('; ') : 'it fits, if the pod can use its node') + '.').join(' ')}
  cause: >-
    Nothing provisions for this claim, so it needs an Available volume that matches it, on a node that the pod can use.
    ${if nearest.exists(v, v.status.phase == 'Released')}A Released volume is not bound again while it keeps its old claimRef.${end}
  remedy:
  - text: Only if this claim may have the data that is left on volume ${released.name}, free that volume, and stop there.
    if: released
    command: oc patch ${released} --type json -p '[{"op":"remove","path":"/spec/claimRef"}]'
    destructive: true
  - text: >-
      To use volume ${spare.name} (${spare.spec.capacity.storage} ${spare.spec.accessModes.join(',')}${? of class ${spare.spec.storageClassName}}), save
      the claim and correct the file and its source, since ${spare.mismatches(self).join(', and ')}.
    if: spare
    command: oc get ${self} -o yaml > claim.yaml
  - do: recreateClaim
    if: spare
  - text: >-
      ${if spare || released}Or create${else}Create${end} a volume of ${wish}${if self.spec.selector} with the labels that the claim selects${end}.${if
      nearest.exists(v, v.status.phase == 'Bound')} Do not take a bound volume from its claim, whose data it holds.${end}
    command: oc get pv -o wide
- name: no-answer
  when: "!failures && (notice || !refusal.message.matches('free storage|persistent volumes'))"
  title: The provisioner does not answer claim ${self.name}
  summary: ${opening}, and ${provisioner} has reported neither a volume nor an error. ${abridge(notice.message, 300)}
  cause: >-
    ${if workers.exists(p, p.is('Ready', 'True'))}Its provisioner ${workers.first().workload()} runs, but does not act on the claim.${else if workers}No pod of its
    provisioner ${workers.first().workload()} is ready.${else}No pod of that provisioner is in the bundle. It may lie in a namespace that was not collected; otherwise it
    is not installed, or the class misspells its name.${end}
  remedy:
  - text: Read what the provisioner logs about the claim.
    if: workers
    command: oc logs ${workers.first()} --all-containers
  - text: Check that the driver is installed, and that its controller pods run.
    if: "!workers"
    command: oc get csidriver ${provisioner}
evidence: [failures, notice, refusal, self.status.phase]
messages: failures
blames:
- "failures || static ? null : workers"
- servicesIn(failures, '')
remedy:
- text: Correct the class's parameters, the credentials or the capacity that the provisioner complains of. It tries again by itself.
  command: oc describe ${self}
