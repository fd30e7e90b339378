version: 1
id: workload.container-not-starting
about: The kubelet cannot pull, configure or create a container.
layer: health
severity: error
priority: 6
each: Pod
where: "!self.is('Ready', 'True') && self.status.phase in ['Running', 'Pending'] && !self.metadata.deletionTimestamp"
with:
  container: >-
    self.containers().filter(c, c.state.waiting.reason.matches('Image|^Create|^RunContainer|^Registry|^Signature|HookError$')).first()
  waiting: container.state.waiting
  pulling: waiting.reason.matches('Image|^Registry|^Signature')
  # The back-off message has no cause; the event of the failed attempt has.
  attempts: >-
    self.warnings().filter(e, e.reason in ['Failed', 'InspectFailed', 'ErrImageNeverPull', 'FailedPostStartHook'] &&
      !e.message.matches('^Error. (ErrImagePull|ImagePullBackOff)') && pulling == e.message.matches('(?i)pull|image (name|tag|ref)|inspect'))
  reason: "waiting.reason.matches('BackOff|Hook') ? attempts.first().message.or(waiting.message) : waiting.message.or(attempts.first().message)"
  awaitsBinding: seen('ServiceBinding', self.namespace).exists(b, waiting.message.contains('secret "' + b.spec.secretName.or(b.name) + '"'))
  # No retry mends a refusal, a wrong name or an unknown host.
  hopeless: >-
    pulling && (waiting.reason in ['InvalidImageName', 'ErrImageNeverPull'] ||
      reason.matches('(?i)manifest unknown|name unknown|not found|no such host|unauthorized|failed to authorize|authentication required|denied|403 Forbidden|unknown authority'))
  grace: "waiting.reason == 'ImagePullBackOff' ? '1m' : awaitsBinding ? '10m' : '2m'"
when: >-
  container && (hopeless || time(self).or(self.condition('Ready')).lasted(grace)) && !self.node().is('Ready', 'Unknown') &&
  !self.namespace.startsWith('openshift-must-gather') && !self.metadata.annotations['debug.openshift.io/source-container']
group: "${pulling ? container.image : self.workload()} ${pulling ? '' : waiting.reason}"
since: self.condition('Ready')
title: ${self.workload().name} cannot ${if pulling}pull its image${else}start container ${container.name}${end}
summary: >-
  Container ${container.name} of ${self}${? (and of ${more(members, 'pod')})} waits in
  ${waiting.reason}${if pulling && !reason.contains(container.image)} for the image ${container.image}${end}: ${abridge(reason, 420)}
evidence:
- waiting
- attempts.first()
messages:
- "waiting.reason.matches('BackOff|Hook') ? null : waiting.message"
- attempts
- waiting.message
blames: "pulling ? servicesIn(reason, '') : null"
remedy:
- text: Read the kubelet's reason in the pod's events, and correct the image, Secret or setting that it names.
  command: oc describe pod ${self.name} -n ${self.namespace}
