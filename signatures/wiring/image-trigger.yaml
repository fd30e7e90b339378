version: 1
id: wiring.image-trigger
about: A DeploymentConfig waits for an image stream tag that does not exist.
severity: error
each: DeploymentConfig.apps.openshift.io
where: "!self.status.latestVersion && self.spec.replicas > 0"
with:
  from: self.spec.triggers.map(t, t.imageChangeParams).flat().filter(p, !p.lastTriggeredImage).first().from
  space: from.namespace.or(self.namespace)
  stream: get('ImageStream.image.openshift.io', space, from.name.split(':')[0])
  tags: stream.status.tags.filter(t, t.items).map(t, t.tag)
  builders: seen('BuildConfig.build.openshift.io', space).filter(b, b.spec.output.to.name == from.name)
when: from && !(from.name.split(':')[1].or('latest') in tags) && self.lasted('15m')
title: ${self.name} waits for image stream tag ${from.name}
summary: >-
  ${self} has never rolled out. Its trigger waits for ${from.name} in ${space}, but ${if !stream}that image stream does not exist${else if tags}the stream
  has only ${tags.take(5)}${else}the stream has no image${end}${?, and ${builders.first()} has not pushed it}.
cause: The first rollout starts only when every image trigger has an image.
variants:
# The tag is right, and the build or import has yet to deliver.
- {name: not-built, when: "builders || stream && !tags", lead: wiring}
evidence: from.name
explains: [workload.*]
remedy:
- text: Point the trigger at a tag that exists, or create the tag with oc tag.
  command: oc edit ${self}
