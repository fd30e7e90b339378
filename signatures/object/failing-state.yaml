version: 1
id: object.failing-state
about: A resource is in a state that its pack, or else its CRD, shows to be bad.
layer: health
severity: warning
priority: -1
each: "*"
where: self.group && self.failingStates() && !self.metadata.deletionTimestamp
with:
  states: self.failingStates()
  worst: states.first()
  failing: self.failingConditions()
  complaints: self.warnings().filter(e, age(e) < '30m')
  logged: self.loggedAbout()
  reasons: flat([worst.messages.map(m, m.text), failing.map(c, c.message), complaints.take(1).map(e, e.message)]).filter(t, t).distinct()
  finished: self.status.completionTime.or(self.status.completionTimestamp).or(self.status.finishedAt)
  settings: self.settingsOf()
group: ${self.group} ${self.kind} ${worst.field} ${worst.value} ${template(reasons.first().replace(self.name, ''))}
since: worst.time
title: ${self.kind} ${self.name} ${if worst.stuck}stays${else}is${end} in state ${worst.value}
summary: >-
  ${self}${? (and ${more(members, 'other')})} has ${worst.field} ${worst.value}${? for ${age(worst.time)}}${if reasons}:
  ${abridge(reasons.take(4).join('; '), 450)}${else if logged}. Its controller logs: ${abridge(logged.first().gist, 300)}${else} and gives no reason.${end}
variants:
- name: old-run
  when: finished && age(finished) > '24h'
  severity: info
- name: failed-run
  when: finished
- name: broken
  when: worst.severity == 'error'
  severity: error
evidence: [worst.messages, worst, failing.first(), complaints.first(), logged.first()]
messages:
- states.map(s, s.messages)
- failing.map(c, c.message)
- complaints
- logged
blames:
- servicesIn(reasons, self.namespace)
- self.servedBy()
remedy:
- text: Read its status and events, and correct what they name.
  command: oc describe ${self}
- text: Make any change in ${settings}, because the operator reverts edits to what it made.
  if: settings && settings != self
  command: oc edit ${settings}
- text: Read what its controller logs about it.
  if: self.servedBy()
  command: oc logs ${self.servedBy().first()} --all-containers
