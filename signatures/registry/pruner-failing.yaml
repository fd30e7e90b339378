version: 1
id: registry.pruner-failing
about: The image pruner's job fails, which degrades the image-registry operator.
severity: error
each: [ClusterOperator, ImagePruner]
where: self.kind == 'ImagePruner' || self.name == 'image-registry'
with:
  fault:
    text: "self.kind == 'ImagePruner' ? (self.is('Failed', 'True') ? self.condition('Failed') : null) : operatorFaults(self)"
    match:
    - 'ImagePrunerDegraded: [^\n]*'
    - '^Job has reached[^\n]*'
    - '^Job was active longer[^\n]*'
  pruners: seen(ref('Namespace', 'openshift-image-registry').pods()).filter(p, p.name.startsWith('image-pruner-'))
  failed: pruners.filter(p, p.status.phase == 'Failed').last()
  ended: failed.containers().first().state.terminated
  lines: seen(failed.lastWords(failed.containers().first().name)).take(2)
  words: flat([lines.map(l, l.gist), ended.message]).distinct()
  removed: get('Config.imageregistry.operator.openshift.io', 'cluster').or(null).spec.managementState == 'Removed'
  # The pruner needs the registry, so it is a mere symptom while that is down.
  down: >-
    operatorFaults(operators('image-registry')).exists(c, c.type == 'Available' || c.message.matches('storage backend not configured|does
    not have available replicas'))
when: fault
subject: "down ? ref('ImagePruner', 'cluster') : get('ImagePruner', 'cluster').or(self)"
title: The image pruner's job keeps failing
summary: >-
  The image-pruner job failed: ${fault.match}. ${if failed}Pod ${failed.name} ended with
  ${ended.reason.or('an error')}${if words}:${else}.${end}${end} ${abridge(words.join(' | '), 480)}
cause: >-
  ${if removed}The registry is Removed, but the pruner still tries to reach it.${else if words.join(' ').matches('invalid.*reference')}A workload
  holds an invalid image reference, and ignoreInvalidImageReferences is off.${else}The pruner stops if it cannot reach the registry, meets an invalid
  image reference, or runs out of memory.${end} The operator stays degraded until a job succeeds or the failed ones are deleted.
evidence:
- fault
- lines
- ended.message
remedy:
- text: Read the pruner's log.
  command: oc logs -n openshift-image-registry -l created-by=image-pruner --tail 20
- text: Correct that, or set ignoreInvalidImageReferences or suspend.
  command: oc edit imagepruner cluster
- text: Delete the failed jobs.
  command: oc delete jobs -n openshift-image-registry -l created-by=image-pruner
  destructive: true
blames:
- "down ? operators('image-registry') : null"
- ref('Deployment', 'openshift-image-registry', 'image-registry')
- pruners.filter(p, p.status.phase == 'Pending')
affects:
- "down ? null : operators('image-registry')"
- pruners.filter(p, p.status.phase == 'Failed')
- list('Job', 'openshift-image-registry')
- ref('CronJob', 'openshift-image-registry', 'image-pruner')
