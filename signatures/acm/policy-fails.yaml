version: 1
id: acm.policy-fails
about: A governance policy cannot be enforced, or its template has an error. A violation that it only informs of is no fault.
layer: health
severity: error
each: [Policy.policy.open-cluster-management.io, ConfigurationPolicy.policy.open-cluster-management.io, OperatorPolicy.policy.open-cluster-management.io]
where: self.status.compliant == 'NonCompliant' && !self.spec.disabled
with:
  enforced: >-
    self.spec.remediationAction.or(self.spec['policy-templates'].map(t, t.objectDefinition.spec.remediationAction).flat().join(' ')).matches('(?i)enforce')
  reports: >-
    [self.status.details.filter(d, d.compliant != 'Compliant').map(d, d.history.first()), self.status.compliancyDetails.filter(d, d.Compliant != 'Compliant').map(d, d.conditions.last()),
    self.status.conditions.filter(c, c.type == 'Compliant')].flat()
  broken: reports.filter(r, r.message.matches('template-error|(?i)failed to (?:resolve|parse) the template|error processing hub templates')).first()
  report: broken.or(reports.first())
  root: self.metadata.labels['policy.open-cluster-management.io/root-policy'].or(self.metadata.labels['policy.open-cluster-management.io/policy']).or(self.owner().name).or(self.name)
  began: time(report.lastTimestamp).or(time(report.lastTransitionTime)).or(time(self))
when: report && (broken || enforced) && !acmAsleep && began.lasted('10m')
since: began
group: ${root}
title: Policy ${root} ${if broken}has an error in its template${else}cannot be enforced${end}
summary: "${self}${? (and ${more(members, 'other')})} is NonCompliant: ${abridge(report.message, 500)}"
evidence: report
messages: report.message
remedy:
- text: Correct the root policy ${root} on the hub, or supply what its template needs. Its copies are overwritten, and an enforced change reaches every cluster that it is placed on.
- {text: Verify that it turns Compliant., command: 'oc get ${self}'}
