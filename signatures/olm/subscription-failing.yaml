version: 1
id: olm.subscription-failing
about: A Subscription reports that resolution, unpacking or its InstallPlan failed.
layer: health
severity: error
priority: 2
each: Subscription
with:
  condition: self.status.conditions.filter(c, c.status == 'True' && c.type in ['ResolutionFailed', 'BundleUnpackFailed', 'InstallPlanFailed']).first()
  logged:
    from: catalogOperator
    match:
    - 'Kind:"Namespace", Namespace:"", Name:"(?P<namespace>[^"]+)".*reason: ''ResolutionFailed'' (?P<message>.+)'
    - 'sync \{?(?:"update" )?"(?P<namespace>[\w-]+)"\}? failed: (?P<message>constraints not satisfiable: .+)'
    where: it.namespace == self.namespace
  # OLM before 0.19 sets no condition. Its reports count while the Subscription is unresolved, or has not changed since.
  reported: >-
    flat([ref('Namespace', self.namespace).warnings().filter(e, e.reason == 'ResolutionFailed'), seen(logged)]).filter(r, !self.status.currentCSV &&
    !self.status.installedCSV ? age(self) > '2m' && time(r) >= time(self) : age(r) < '20m' && time(r) > time(self.status.lastUpdated) &&
    (r.message.contains(self.name) || r.message.contains(self.spec.name)) && versionBefore(clusterVersion().or('4.8'), '4.9') &&
    !r.message.matches('is not referenced|@existing|rpc error')).first()
  failure: condition.or(reported)
  type: "condition ? condition.type : 'ResolutionFailed'"
  # The condition is on every Subscription of the namespace, so the culprit is the one that the message names.
  neighbours: "type == 'InstallPlanFailed' ? [self] : list('Subscription', self.namespace)"
  named: neighbours.filter(s, (failure.message + ' ').matches('subscription ' + s.name + '[ ,]|[:,] ' + s.spec.name + ' is mandatory'))
  suspects: "named ? named : neighbours.filter(s, s.is(type, 'True'))"
  culprit: suspects.filter(s, !s.status.installedCSV).first().or(suspects.first())
when: condition || !self.condition('ResolutionFailed') && reported
subject: culprit
group: "${self.namespace} ${type} ${type == 'InstallPlanFailed' ? self.status.installPlanRef.name : ''}"
since: failure
title: Subscription ${culprit.or(self).name} reports ${type}
summary: "${culprit.or(self)} reports ${type}: ${clip(failure.message.or(failure.reason), 800)}"
evidence: failure
messages: "condition ? condition.message : reported"
remedy:
- text: Read the condition in full, and the log of catalog-operator.
  command: oc describe ${culprit.or(self)}
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/operators/catalog/operator.go
