version: 1
id: object.failed-phase
about: A resource of any kind gives its phase or state as failed.
layer: health
severity: error
priority: -3
each: "*"
where: >-
  self.group && (self.status.phase || self.status.state || self.status.operationalStatus || self.status.printableStatus) && !self.metadata.deletionTimestamp &&
  !self.group.matches('^((config|machine)\\.openshift\\.io|(.+\\.)?operator\\.openshift\\.io|servicecatalog\\.k8s\\.io|operators\\.coreos\\.com|.+\\.operatorframework\\.io)$') &&
  !self.kind.startsWith('Machine') && !self.hasStates()
with:
  phase: >-
    [self.status.phase, self.status.state, self.status.operationalStatus, self.status.printableStatus].filter(p,
      type(p) == type('') && p.matches('^(?i:(partially)?failed\\w*|failure|error\\w*|degraded|unavailable|invalid|rejected)$|[a-z](Failed|Error)$')).first()
  reasons: >-
    flat([self.status.failureReason, self.status.failureMessage, self.status.errorMessage, self.status.lastSyncError, self.status.error.message,
      self.status.error, self.status.validationErrors, self.status.message, self.status.reason, self.status.logSnippet]).filter(t, type(t) == type('') && t)
  complaints: self.warnings().filter(e, age(e) < '30m') + self.loggedAbout()
  finished: self.status.completionTime.or(self.status.completionTimestamp).or(self.status.finishedAt)
  changed: finished.or(self.status.lastTransitionTime).or(time(self))
  # A failed attempt is kept as history once what it was made for has become ready without it.
  superseded: time(changed) && [self.owner(), self.owner().owner()].exists(o, o.is('Ready', 'True') && time(o.condition('Ready')) > time(changed))
when: phase && changed.lasted('5m') && (self.kind == 'Build' || !self.failingConditions() || reasons)
recovered: superseded
group: ${self.group} ${self.kind} ${phase} ${template(reasons.first().replace(self.name, ''))}
title: ${self.kind} ${self.name} is in state ${phase}
summary: >-
  ${self}${if size(members) > 1} (and ${size(members) - 1} more)${end} is in state ${phase}${if reasons || complaints}:
  ${abridge(reasons ? reasons.join('; ') : complaints.first().message.or(complaints.first().gist), 450)}${else} and gives no reason.${end}
variants:
- name: old-run
  when: finished && age(finished) > '24h'
  severity: info
- name: failed-run
  when: finished
  severity: warning
evidence: [reasons, phase, complaints.first()]
messages: [reasons, complaints]
blames:
- servicesIn(reasons, self.namespace)
- self.operatorsOf().map(c, c.dependencies('Deployment'))
remedy:
- text: Read its status and events, and correct what they name. A one-off run must then be started again.
  command: oc describe ${self}
