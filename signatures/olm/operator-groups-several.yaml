version: 1
id: olm.operator-groups-several
about: A namespace has more than one OperatorGroup.
severity: error
each: [OperatorGroup, ClusterServiceVersion, InstallPlan, Subscription]
where: "!(self.status.phase in ['Succeeded', 'Complete'])"
with:
  groups: seen('OperatorGroup', self.namespace)
  report:
    text: flat([self.status.message, self.status.conditions.filter(c, c.type && c.message)])
    match:
    - 'csv created in namespace with multiple operatorgroups[^"]*'
    - 'more than one operator group\(s\) are managing this namespace count=\d+'
    - 'found [2-9] operatorGroups, expected 1'
    - 'expected 1 OperatorGroup in the namespace, found [2-9]'
    - 'Multiple OperatorGroup found in the same namespace'
  newest: groups.filter(g, !groups.exists(o, time(o) > time(g))).last()
  csvs: seen('ClusterServiceVersion', self.namespace)
  failed: csvs.filter(c, c.status.reason == 'TooManyOperatorGroups')
  subscriptions: seen('Subscription', self.namespace)
  # The platform makes these again, and other operators rely on them.
  added: groups.filter(g, !(g.name in ['global-operators', 'olm-operators', 'openshift-cluster-monitoring']))
  extra: added.filter(g, !added.exists(o, time(o) > time(g))).last()
when: >-
  self.kind == 'OperatorGroup' ? size(groups) > 1 || report && !listed('OperatorGroup', self.namespace) : report && (!groups ||
  self.status.reason == 'TooManyOperatorGroups' && size(groups) == 1)
subject: "size(groups) > 1 ? extra.or(newest) : self"
group: ${self.namespace}
title: Namespace ${self.namespace} has more than one OperatorGroup
summary: >-
  ${self.namespace} has multiple OperatorGroups${if size(groups) > 1}, ${size(groups)} in all: ${groups.map(g, g.name).join(', ')}${end}.
  ${if failed}${failed.take(3).map(c, c.name).join(', ')} failed with TooManyOperatorGroups:
  "${failed.first().status.message}".${else}${?OLM reports "${report.match}".}${end} No operator there can be installed or
  upgraded${? (Subscriptions: ${subscriptions.take(4).map(s, s.name).join(', ')})}.
cause: OLM needs exactly one OperatorGroup in a namespace and will not pick one. ${if size(groups) > 1}The newest is ${newest.name}.${end}
evidence: [report, failed.first().status.message, "groups.map(g, g.metadata.name)"]
variants:
- name: unused
  when: self.kind == 'OperatorGroup' && !csvs && !subscriptions
  severity: warning
remedy:
- text: Compare their target namespaces.
  command: oc get operatorgroups -n ${self.namespace} -o yaml
- text: Delete all but one, and never the platform's own, such as global-operators. The CSVs recover by themselves.
  command: "oc delete operatorgroup ${size(groups) > 1 && extra ? extra.name : '<NAME>'} -n ${self.namespace}"
  destructive: true
affects: [groups, failed, subscriptions, "list('InstallPlan', self.namespace)"]
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/lib/scoped/querier.go
