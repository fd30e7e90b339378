version: 1
id: olm.install-never-finishes
about: A Subscription waits for a CSV that nothing will create, because its InstallPlan or the CSV was deleted.
severity: error
each: Subscription
where: self.status.currentCSV && (self.is('InstallPlanMissing', 'True') || self.status.state == 'UpgradePending')
with:
  planName: self.status.installPlanRef.name.or(self.status.installplan.name)
  plan: get('InstallPlan', self.namespace, planName).or(null)
  missing: "self.is('InstallPlanMissing', 'True') ? self.condition('InstallPlanMissing') : null"
  csv: get('ClusterServiceVersion', self.namespace, self.status.currentCSV)
when: >-
  missing && !plan && time(missing).or(self).lasted('2m') && (collected(csv) && csv == null && self.status.state != 'AtLatestKnown' ||
  !collected(csv) && self.status.installedCSV != self.status.currentCSV) || plan.status.phase == 'Complete' &&
  plan.condition('Installed').or(plan).lasted('10m') && csv == null
title: The InstallPlan of Subscription ${self.name} no longer exists
summary: >-
  ${self} is ${self.status.state.or('waiting')} for ${self.status.currentCSV}, but its InstallPlan ${planName} is missing (InstallPlanMissing,
  ${missing.reason}). The CSV is not installed.
cause: The plan was deleted before it ran. OLM makes no new plan while the Subscription's status points at the old one.
evidence: [missing, self.status.currentCSV, self.status.state]
variants:
- name: csv-deleted
  when: plan
  title: ${self.status.currentCSV} was deleted under its Subscription
  summary: ${self} is ${self.status.state} for ${self.status.currentCSV}. Its InstallPlan ${planName} is Complete, but that CSV does not exist.
  cause: The CSV was deleted after the plan ran, and OLM does not run a completed plan again.
remedy:
- text: Save the Subscription.
  command: oc get ${self} -o yaml > ${self.name}.yaml
- text: Delete it, and create it again without its status. Delete any older CSV of the package too, or resolution will fail on it.
  command: oc delete ${self}
  destructive: true
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/operators/catalog/subscription/state.go
