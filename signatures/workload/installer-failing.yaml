version: 1
id: workload.installer-failing
about: The latest installer of a control-plane pod failed on a node, and none has succeeded since.
layer: health
severity: error
each: Pod
where: self.status.phase == 'Failed' && self.name.startsWith('installer-') && self.namespace.startsWith('openshift-')
with:
  ended: self.containers().first().state.terminated
  attempts: list('Pod', self.namespace).filter(p, p.name.startsWith('installer-') && p.spec.nodeName == self.spec.nodeName)
  lines: seen(self.lastWords('installer'))
  operator: get('ClusterOperator', self.namespace.replace('openshift-', '')).or(null)
  complained: operator.status.conditions.exists(c, c.type == 'Degraded' && c.status == 'True' && c.message.contains('Installer'))
when: >-
  !attempts.exists(p, time(p) > time(self) && p.status.phase in ['Succeeded', 'Failed']) && ended.reason != 'ContainerStatusUnknown' &&
  (complained || !operator && age(ended) < '1h' && attempts.filter(p, p.status.phase == 'Failed' && age(p) < '3h').size() >= 3)
group: ${self.namespace}
title: The installer in ${self.namespace} fails on ${self.spec.nodeName}
summary: >-
  ${self} failed ${age(ended)} ago, so the new revision is not rolled out:
  ${abridge(lines.first().gist.or(ended.message).or(self.status.message).or(ended.reason), 400)}
evidence: [lines, ended, self.status.phase]
messages: [lines, ended.message]
remedy:
- text: Read its log. The operator tries again once the cause is gone.
  command: oc logs ${self}
