version: 1
id: workload.pod-failed
about: A pod that nothing will replace, such as a deployer or hook, has lately failed.
layer: health
severity: warning
each: Pod
where: >-
  self.status.phase == 'Failed' && !self.status.reason && !self.metadata.deletionTimestamp &&
  !self.name.matches('^(installer|revision-pruner|must-gather)-|-debug(-\\w{5})?$') && !self.namespace.matches('^openshift-(must-gather|debug)')
with:
  container: self.containers().filter(c, c.state.terminated.exitCode && c.state.terminated.reason != 'ContainerStatusUnknown').first()
  ended: container.state.terminated
  rollout: get('DeploymentConfig', self.namespace, self.metadata.annotations['openshift.io/deployment-config.name']).or(null)
  lines: self.lastWords(container.name)
  # Its Job speaks for it, if that was collected.
  abandoned: "self.owner().spec ? null : self.owner().warnings().filter(e, e.reason in ['BackoffLimitExceeded', 'DeadlineExceeded']).first()"
when: container && age(ended) < '6h' && (!self.owner() || abandoned || rollout.is('Progressing', 'False'))
group: ${self.namespace} ${container.name}
title: Pod ${self.name} failed with exit code ${ended.exitCode}
summary: >-
  Container ${container.name} of ${self} ended ${age(ended)} ago with exit code ${ended.exitCode} (${ended.reason}).
  ${?Its last words: ${abridge(lines.first().gist.or(ended.message), 320)}} ${?| Also: ${abridge(prelude.gist, 240)}}
variants:
- name: job-gave-up
  when: abandoned
  severity: error
  title: Job ${self.owner().name} failed with ${abandoned.reason}
evidence: [lines, ended, abandoned]
messages: [lines, ended.message]
affects: rollout
blames:
- servicesIn(seen(lines), self.namespace)
- rollout.pods()
collect: [lines]
remedy:
- text: Read its log, correct what it complains of, and run it again.
  command: oc logs ${self} -c ${container.name}
