version: 1
id: registry.image-import-failing
about: An image stream cannot import its tags.
layer: health
severity: warning
each: ImageStream
where: self.status.tags.exists(t, t.conditions && !t.items)
with:
  failed: self.status.tags.filter(t, !t.items && t.conditions.exists(c, c.type == 'ImportSuccess' && c.status == 'False'))
  refusal: failed.first().conditions.first()
  samples: operatorFaults(operators('openshift-samples'))
when: failed
group: ${self.namespace}
title: Image stream ${self.name} cannot import ${plural(size(failed), 'tag')}
summary: "${self} has no image for ${failed.take(4).map(t, t.tag)} (${refusal.reason}): ${refusal.message}"
cause: >-
  The API server imports from the source registry itself. It needs a way there, the registry's CA in image.config/cluster, and
  credentials.
evidence: refusal
variants:
# Samples that were never imported are normal in a disconnected cluster.
- name: samples
  when: self.namespace == 'openshift' && !samples
  severity: info
- name: degrading
  when: self.namespace == 'openshift'
  severity: error
remedy:
- text: Correct the cause, and import again.
  command: oc import-image ${self.name} -n ${self.namespace} --all
- text: In a disconnected cluster, set samplesRegistry to your mirror, or managementState to Removed.
  command: oc edit configs.samples.operator.openshift.io cluster
  if: self.namespace == 'openshift'
messages: "self.namespace == 'openshift' && !samples ? null : refusal"
affects: "self.namespace == 'openshift' ? operators('openshift-samples') : null"
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-openshift-apiserver-operator/ImageStreamImportFailed.md
