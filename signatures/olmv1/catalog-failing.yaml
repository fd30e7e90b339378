version: 1
id: olmv1.catalog-failing
about: A ClusterCatalog is not served, or cannot be refreshed from its image.
layer: health
severity: error
each: ClusterCatalog
where: self.spec.availabilityMode != 'Unavailable' && !self.is('Serving', 'False', 'UserSpecifiedUnavailable')
with:
  retrying: "self.condition('Progressing').reason in ['Retrying', 'Blocked'] ? self.condition('Progressing') : null"
  failure: retrying.or(self.status.conditions.filter(c, c.type in ['Serving', 'Unpacked'] && c.status == 'False').first())
  serving: self.is('Serving', 'True')
when: failure && (failure.reason == 'Blocked' || time(failure).or(self).lasted('3m'))
group: "${failure.message.matches('dial tcp|x509|unauthorized') ? self.spec.source.image.ref.split('/')[0] : self}"
title: ClusterCatalog ${self.name} is not being served
summary: "${self} (${self.spec.source.image.ref}) reports ${failure.type} ${failure.reason}: ${abridge(failure.message, 520)}"
cause: >-
  catalogd cannot pull or unpack the catalog image.
  ${if serving}It still serves the previous content.${else}No ClusterExtension can be resolved from it.${end}
evidence: [failure, self.spec.source.image.ref]
variants:
- name: stale
  when: serving
  severity: warning
  title: ClusterCatalog ${self.name} cannot be refreshed
messages: failure.message
remedy:
- text: Correct the image reference, or the cluster's pull secret, mirrors or trust for its registry.
  command: oc edit ${self}
