version: 1
id: olm.approval-pending
about: An InstallPlan waits for manual approval, possibly holding up Subscriptions that are set to Automatic.
severity: info
each: InstallPlan
where: self.status.phase == 'RequiresApproval' && !self.spec.approved
with:
  neighbours: list('Subscription', self.namespace)
  waiting: neighbours.filter(s, s.status.installPlanRef.name.or(s.status.installplan.name) == self.name)
  manual: neighbours.filter(s, s.spec.installPlanApproval == 'Manual')
  held: >-
    waiting.filter(s, s.spec.installPlanApproval != 'Manual' && s.status.currentCSV != s.status.installedCSV &&
    !s.metadata.annotations['olm.generated-by'])
  csvs: self.spec.clusterServiceVersionNames
when: waiting
since: self
title: InstallPlan for ${csvs} waits for approval
summary: >-
  ${self} for ${csvs} has been in RequiresApproval for ${age(self)}. ${if held}It holds up ${held.map(s, s.name).join(', ')}, although
  installPlanApproval is Automatic there.${else}Its approval is Manual, and it is not approved.${end}
cause: With Manual approval, OLM installs nothing until the plan is approved, not even the first version.
evidence: [self.status.phase, "manual.map(s, s.spec.installPlanApproval)"]
variants:
- name: held-by-neighbour
  when: held && age(self) > '2m'
  severity: warning
  title: Automatic Subscription ${held.first().name} waits for manual approval
  cause: >-
    ${if manual}The Subscription ${manual.map(s, s.name).join(', ')} in the same namespace is Manual.${else}A Subscription was Manual when the plan
    was made.${end} OLM makes one plan for a whole namespace, so one Manual Subscription makes every plan there manual.
- name: never-installed
  when: age(self) > '1h' && waiting.all(s, !s.status.installedCSV)
  severity: warning
remedy:
- text: If whoever chose manual approval agrees, approve the plan. That installs every operator in it, and an upgrade cannot be rolled back.
  command: oc patch ${self} --type merge -p '{"spec":{"approved":true}}'
  destructive: true
- if: held && manual
  text: Keep operators that need manual approval in namespaces of their own.
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/doc/design/architecture.md
