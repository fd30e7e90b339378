version: 1
id: olm.install-plan-failed
about: The InstallPlan that a Subscription waits for has failed, or has long been unable to finish.
layer: health
severity: error
each: InstallPlan
where: self.status.phase == 'Failed' || !(self.status.phase in ['Complete', 'RequiresApproval']) && self.lasted('10m')
with:
  subscriptions: list('Subscription', self.namespace).filter(s, s.status.installPlanRef.name.or(s.status.installplan.name) == self.name)
  failure: self.status.conditions.filter(c, c.status == 'False').first()
  message: failure.message.or(self.status.message).or(self.status.bundleLookups[0].conditions.last().message)
  csvs: self.spec.clusterServiceVersionNames
  failed: self.status.phase == 'Failed'
  step: self.status.plan.filter(s, s.status in ['Unknown', 'NotPresent', 'WaitingForApi', 'UnsupportedResource']).first()
  # A manual plan may have been approved a moment ago.
  stuck: message || age(self.status.startTime) > '10m' || self.spec.approval != 'Manual' && !self.status.startTime
# OLM keeps old plans; one that no Subscription points at is history.
when: (failed || stuck) && subscriptions.or(true)
recovered: >-
  csvs && csvs.all(name, get('ClusterServiceVersion', self.namespace, name).or(null).status.phase == 'Succeeded') &&
  !subscriptions.or([]).exists(s, s.is('InstallPlanFailed', 'True'))
since: failure
title: InstallPlan for ${csvs} ${if failed}failed${else}is stuck${end}
summary: >-
  ${self} ${if failed}failed${else if self.status.phase}is stuck in phase ${self.status.phase}${else}has no status: catalog-operator never reconciled
  it${end}, so ${csvs} cannot be installed${?: ${abridge(message, 520)}}. ${if step && !message.contains(step.resource.name)}It stops at
  ${step.resource.kind} ${step.resource.name} (${?${step.resource.group}/}${step.resource.version}).${end}
cause: ${if failed}OLM gives a plan up after a minute of errors and never retries it. The Subscription can still read AtLatestKnown.${end}
evidence: [message, self.status.phase, csvs]
messages: message
affects: csvs.map(name, get('ClusterServiceVersion', self.namespace, name).or(null)).filter(c, c.status.phase == 'Pending')
remedy:
- text: Correct what the message names. If the operator's own manifests are invalid, ask its vendor for a fixed bundle.
- text: Delete the plan.
  command: oc delete installplan ${self.name} -n ${self.namespace}
  destructive: true
- text: If OLM makes no new plan, delete the Subscription and its pending CSV, and subscribe again.
  destructive: true
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/operators/catalog/operator.go
