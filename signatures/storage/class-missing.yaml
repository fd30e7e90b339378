version: 1
id: storage.class-missing
about: A claim names a StorageClass that does not exist, or names none where there is no default.
layer: health
severity: error
priority: 35
each: PersistentVolumeClaim
where: self.status.phase == 'Pending' && !self.metadata.deletionTimestamp && !self.spec.volumeName
with:
  wanted: self.spec.storageClassName.or(self.metadata.annotations['volume.beta.kubernetes.io/storage-class'])
  classes: seen('StorageClass')
  notice: >-
    self.events().filter(e, e.reason in ['ProvisioningFailed', 'FailedBinding'] &&
      e.message.matches('storageclass\\S* "[^"]+" not found|no storage class is set')).first()
  defaults: classes.filter(c, c.metadata.annotations['storageclass.kubernetes.io/is-default-class'] == 'true')
  others: "classes ? 'The classes are ' + classes.take(6).map(c, c.name).join(', ') + '.' : ''"
  similar: classes.filter(c, misspelt(self.spec.storageClassName, c.name)).first()
when: >-
  (wanted || self.lasted('3m')) && (wanted ?
    !classes.exists(c, c.name == wanted) && (notice || listed('StorageClass')) && !having('PersistentVolume', 'spec.storageClassName', wanted) :
    self.spec.storageClassName != '' && (notice || listed('StorageClass') && !defaults))
group: "class ${wanted}"
since: self
title: StorageClass ${wanted} of claim ${self.name} does not exist
summary: ${self} has been Pending for ${age(self)}, because its StorageClass ${wanted} is not found. ${clip(notice.message, 200)} ${others}
cause: The name is misspelt or comes from another cluster, or the class was deleted.
variants:
- name: no-default
  when: "!wanted"
  title: Claim ${self.name} has no StorageClass and got no default
  summary: ${self} has been Pending for ${age(self)}. It sets no storageClassName, and no existing volume matches it. ${clip(notice.message, 200)} ${others}
  cause: >-
    ${if defaults}There was no default StorageClass when the claim was made.${else}The cluster has no default StorageClass, so nothing provisions a
    volume.${end}
  remedy:
  - text: Mark a class as the default. Before ${if plainKubernetes()}Kubernetes 1.26${else}OpenShift 4.13${end}, the claim must then be recreated.
    command: oc annotate storageclass ${classes.first().name.or('<CLASS>')} storageclass.kubernetes.io/is-default-class=true --overwrite
evidence: [notice, self.spec.storageClassName, self.status.phase]
explains: [storage.claim-pending, class.*]
remedy:
- text: Create the class and stop there, or pick one that exists${?, probably ${similar.name}}.
  command: oc get storageclass
- text: Save the claim, and correct storageClassName in the file and in the template that made it.
  command: oc get ${self} -o yaml > claim.yaml
- do: recreateClaim
