version: 1
id: olm.upgrade-vetoed
about: A running operator blocks its own upgrade through its OperatorCondition.
severity: error
each: ClusterServiceVersion
where: self.status.phase == 'Pending' && self.status.reason == 'OperatorConditionNotUpgradeable'
with:
  holder: get('OperatorCondition', self.namespace, self.spec.replaces).or(null)
  veto: flat([holder.spec.overrides, holder.spec.conditions, holder.status.conditions]).filter(c, c.type == 'Upgradeable').first()
when: age(time(self.status).or(self)) > '10m'
since: self.status
title: ${self.spec.replaces.or('The running operator')} blocks its own upgrade
summary: >-
  ${self} is Pending (OperatorConditionNotUpgradeable): ${clip(self.status.message, 400)}. ${if veto}OperatorCondition ${holder.name} has
  Upgradeable=${veto.status} (${veto.reason})${if self.status.message.contains(veto.message)}.${else}: ${veto.message}${end}${end}
cause: An operator sets Upgradeable=False while an upgrade would be unsafe, and OLM waits until it withdraws that.
evidence: [self.status.message, veto]
remedy:
- text: Settle what the operator reports.
  command: oc get operatorcondition ${self.spec.replaces} -n ${self.namespace} -o yaml
- text: Only if its vendor agrees, override the veto.
  command: >-
    oc patch operatorcondition ${self.spec.replaces} -n ${self.namespace} --type merge -p
    '{"spec":{"overrides":[{"type":"Upgradeable","status":"True","reason":"Override","message":"approved"}]}}'
  destructive: true
affects: holder
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/operators/olm/operatorconditions.go
