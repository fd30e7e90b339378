version: 1
id: object.failing-condition
about: A resource of any kind, known to winnow or not, has long reported a failing condition.
layer: health
severity: error
priority: -2
each: "*"
# The kinds left out have health signatures of their own, except storage migrations, which fail for good once their API is retired.
where: >-
  self.group && self.status.conditions && !self.metadata.deletionTimestamp &&
  !self.group.matches('^(apps|batch|autoscaling|policy|(apps|config|machine)\\.openshift\\.io|(.+\\.)?operator\\.openshift\\.io|(apiregistration|certificates|migration|servicecatalog)\\.k8s\\.io|operators\\.coreos\\.com|.+\\.operatorframework\\.io)$') &&
  !self.kind.matches('^Machine|^ControllerConfig$|^Build$')
with:
  failing: self.failingConditions()
  worst: failing.first()
  finished: self.status.completionTime.or(self.status.completionTimestamp).or(self.status.finishedAt)
  complaints: self.warnings().filter(e, age(e) < '30m')
  operators: self.operatorsOf()
  logged: self.loggedAbout()
  # Not every operator sets owner references on what it runs.
  operands: >-
    self.namespace ? seen(list('Deployment', self.namespace), list('StatefulSet', self.namespace)).filter(w, ('-' + w.name + '-').contains('-' +
    self.name + '-')) : []
  overseers: >-
    self.group.endsWith('.openshift.io') ? self.dependents('ClusterOperator') + ref('Namespace', self.namespace).dependents('ClusterOperator') : []
  tolerated: overseers && overseers.all(o, o.is('Available', 'True') && o.is('Degraded', 'False'))
  # A failed attempt is kept as history once what it was made for has become ready without it.
  superseded: time(worst) && [self.owner(), self.owner().owner()].exists(o, o.is('Ready', 'True') && time(o.condition('Ready')) > time(worst))
  resting: >-
    self.spec.paused || self.spec.suspend || self.spec.managementState in ['Removed', 'Unmanaged'] ||
    self.status.phase.matches('^(WaitForFirstConsumer|PendingPopulation|Paused|Stopped|Suspended|Hibernat)')
when: worst && !resting
recovered: superseded
group: ${self.group} ${self.kind} ${worst.type} ${worst.reason} ${template(worst.message.replace(self.name, ''))}
since: worst
title: ${self.kind} ${self.name} reports ${worst.type}=${worst.status}
summary: >-
  ${self}${if size(members) > 1} (and ${size(members) - 1} more)${end} has reported ${worst.type}=${worst.status}${? (${worst.reason})} for
  ${age(time(worst).or(self))}${if worst.message.or(complaints.first().message)}:
  ${abridge(worst.message.or(complaints.first().message), 420)}${else}.${end} ${if failing[1]}Also
  ${failing[1].type}=${failing[1].status}${if failing[1].message && failing[1].message != worst.message}:
  ${abridge(failing[1].message, 120)}${else}.${end}${end}
  ${if logged && size(worst.message) < 200 && !(worst.message && logged.first().text.contains(worst.message))}| Its controller logs:
  ${abridge(logged.first().gist, 260)}${end}
variants:
- name: old-run
  when: finished && age(finished) > '24h'
  severity: info
- name: failed-run
  when: finished
  severity: warning
- name: in-effect
  when: tolerated && (self.is('Applied', 'True') || self.is('Ready', 'True') || self.is('Available', 'True'))
  severity: info
- name: tolerated
  when: tolerated
  severity: warning
- name: still-serving
  when: "(self.is('Ready', 'True') || self.is('Available', 'True')) && !failing.exists(c, c.type in ['Degraded', 'Ready', 'Available', 'Failing', 'Synced'])"
  severity: warning
evidence: [failing, complaints.first(), logged.first()]
messages:
- failing.map(c, c.message)
- complaints
- logged
blames:
- servicesIn([failing, logged], self.namespace)
- operands
- self.servedBy()
- operators.map(c, c.dependencies('Deployment'))
remedy:
- text: Read its conditions and events, and correct the setting or dependency that they name.
  command: oc describe ${self}
- text: Read what its operator logs about it.
  if: operators.first().dependencies('Deployment')
  command: oc logs ${operators.first().dependencies('Deployment').first()} --all-containers
