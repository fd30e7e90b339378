version: 1
id: wiring.build
about: A build never starts, because an image stream or Secret that its BuildConfig names cannot be resolved.
severity: error
each: Build.build.openshift.io
where: self.status.phase in ['New', 'Pending'] && self.status.reason in ['InvalidOutputReference', 'InvalidImageReference', 'MissingPushSecret', 'CannotRetrieveServiceAccount']
with:
  strategy: self.spec.strategy.sourceStrategy.or(self.spec.strategy.dockerStrategy).or(self.spec.strategy.customStrategy)
  reference: >-
    {'InvalidOutputReference': ['output', self.spec.output.to.name], 'InvalidImageReference': ['builder image', strategy.from.name],
     'MissingPushSecret': ['push secret', self.spec.output.pushSecret.name], 'CannotRetrieveServiceAccount': ['account', self.spec.serviceAccount]}[self.status.reason]
  streams: "self.status.reason.startsWith('Invalid') ? seen('ImageStream.image.openshift.io', self.namespace).map(s, s.name) : []"
  # Without a registry, no stream has an address to push to.
  homeless: self.status.reason == 'InvalidOutputReference' && reference[1].split(':')[0] in streams
when: self.lasted('10m')
subject: self.owner().or(self)
title: Build ${self.name} cannot resolve its ${reference[0]}
summary: >-
  ${self} has waited for ${age(self)} (${self.status.reason}) on its ${reference[0]}${? ${reference[1]}}.${if homeless} The image stream exists, so the
  cluster's registry may be switched off.${else}${? Its namespace has the image streams ${streams.take(5)}.}${end}
cause: A build gets no pod until all that it names can be resolved, and later builds queue behind it.
evidence: [self.status.reason, self.status.message]
explains: [object.*]
affects: self
blames: "homeless ? operators(['image-registry']) : null"
remedy:
- text: Check that the image registry is Managed and has storage.
  if: homeless
  command: oc get configs.imageregistry.operator.openshift.io cluster -o yaml
- text: Create the ${reference[0]}, or correct its name and start a new build.
  if: "!homeless"
  command: oc edit ${self.owner().or(self)}
