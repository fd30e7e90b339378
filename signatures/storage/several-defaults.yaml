version: 1
id: storage.several-defaults
about: More than one StorageClass is marked as the default.
layer: health
severity: info
each: StorageClass
where: self.metadata.annotations['storageclass.kubernetes.io/is-default-class'] == 'true'
with:
  defaults: list('StorageClass').filter(c, c.metadata.annotations['storageclass.kubernetes.io/is-default-class'] == 'true')
  refusals: seen('Event').filter(e, e.message.contains('default StorageClasses were found') && age(e) < '45m')
when: size(defaults) > 1
group: defaults
title: ${size(defaults)} StorageClasses are marked as the default
summary: ${defaults.map(c, c.name)} are each the default StorageClass. ${abridge(refusals.first().message, 300)}
cause: A claim without a class gets the newest of them. Before OpenShift 4.13, it is refused.
variants:
- name: refusing
  when: refusals
  severity: error
evidence: ["defaults.map(c, c.metadata.annotations['storageclass.kubernetes.io/is-default-class'])", refusals.first()]
affects: refusals.map(e, e.involved())
echoes: "'default StorageClasses were found'"
remedy:
- text: Keep one default, and unmark the others.
  command: oc annotate storageclass ${defaults.last().name} storageclass.kubernetes.io/is-default-class=false --overwrite
