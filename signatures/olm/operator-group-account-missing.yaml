version: 1
id: olm.operator-group-account-missing
about: An OperatorGroup names a ServiceAccount that does not exist.
severity: error
each: OperatorGroup
where: self.spec.serviceAccountName
with:
  plans: seen('InstallPlan', self.namespace).filter(p, p.status.phase != 'Complete')
  report:
    text: flat([self.status.conditions.filter(c, c.status == 'True'), plans.map(p, [p.status.message, p.status.conditions])])
    match:
    - 'ServiceAccount \S+ not found'
    - 'please make sure the service account exists.*'
  condition: self.status.conditions.filter(c, c.status == 'True' && c.reason == 'ServiceAccountNotFound').first()
when: (condition || report) && !get('ServiceAccount', self.namespace, self.spec.serviceAccountName).or(null)
title: ServiceAccount ${self.spec.serviceAccountName} of OperatorGroup ${self.name} is missing
summary: >-
  ${self} names the ServiceAccount ${self.spec.serviceAccountName}, which does not exist (${report.match.or(condition.reason)}). No
  InstallPlan in ${self.namespace} can run.
cause: With spec.serviceAccountName set, OLM installs operators as that account, and waits until it exists.
evidence: [condition, report, self.spec.serviceAccountName]
remedy:
- text: Create the account and grant it what the operators need, or remove the field.
  command: oc create serviceaccount ${self.spec.serviceAccountName} -n ${self.namespace}
affects: plans
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/lib/scoped/querier.go
