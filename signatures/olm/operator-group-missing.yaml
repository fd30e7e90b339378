version: 1
id: olm.operator-group-missing
about: An operator cannot be installed because its namespace has no OperatorGroup.
severity: error
each: [ClusterServiceVersion, InstallPlan, Subscription]
where: >-
  !(self.status.phase in ['Succeeded', 'Complete']) && self.status.state != 'AtLatestKnown' && !self.metadata.deletionTimestamp
with:
  logged:
    from: catalogOperator
    match: '"/?(?P<namespace>[\w-]+)"\}? failed: .*(?:found 0 operatorGroups|OperatorGroup in the namespace, found 0)'
    where: it.namespace == self.namespace
  report:
    text: "flat([self.status.message, self.status.conditions.filter(c, c.type && c.message), self.status.currentCSV ? [] : seen(logged)])"
    match:
    - 'csv in namespace with no operatorgroups'
    - 'no operator group found that is managing this namespace'
    - 'found 0 operatorGroups, expected 1'
    - 'expected 1 OperatorGroup in the namespace, found 0'
  groups: list('OperatorGroup', self.namespace)
  silent: >-
    !self.status.phase && !self.status.currentCSV && age(self) > '3m' && !self.status.conditions.exists(c, c.status == 'True')
  proved: >-
    report && !groups.or([]) || silent && listed('OperatorGroup', self.namespace) && !groups && (self.kind != 'Subscription' ||
    self.status.conditions)
  # An inspect tree has a file for each OperatorGroup and no list, so absence can only be inferred from those of other namespaces.
  gathered: >-
    listed('OperatorGroup', self.namespace) || self.namespace != 'openshift-operators' && seen('OperatorGroup') && list('Subscription').all(s,
    !s.status.installedCSV || seen('OperatorGroup', s.namespace))
  catalog: get('CatalogSource', self.spec.sourceNamespace, self.spec.source).or(null)
  catalogServes: >-
    catalog ? catalog.status.connectionState.lastObservedState == 'READY' :
    self.is('CatalogSourcesUnhealthy', 'False') || !collected(list('CatalogSource', self.spec.sourceNamespace))
  resolverDown: >-
    ['openshift-operator-lifecycle-manager', 'olm'].exists(n, seen('Deployment', n).exists(d, d.name == 'catalog-operator' &&
    !d.status.availableReplicas) || seen('Pod', n).exists(p, p.name.startsWith('catalog-operator') && !p.is('Ready', 'True')))
  otherFailure:
    from: catalogOperator
    match: '[Ss]ync \{?(?:"update" )?"/?(?P<namespace>[\w-]+)(?:/[\w.-]+)?"\}? failed: (?P<message>.+)'
    where: it.namespace == self.namespace && !it.message.contains('the object has been modified')
  inferred: >-
    self.kind == 'Subscription' && silent && age(self) > '15m' && !self.status.installPlanRef && !groups.or([]) && gathered && catalogServes &&
    !resolverDown && !otherFailure.or([])
when: proved || inferred
suspected: "!proved"
group: ${self.namespace}
title: Namespace ${self.namespace} has no OperatorGroup
summary: >-
  ${self}${? for ${self.spec.clusterServiceVersionNames.join(', ')}} cannot proceed${if report}: "${report.match}"${else if collected(groups)}, and
  its namespace has no OperatorGroup${else}, and no OperatorGroup was gathered from its namespace, though those of others were${end}. Without one, no
  operator can be installed in ${self.namespace}.
cause: >-
  OLM needs exactly one OperatorGroup in a namespace to know what its operators watch. The console creates one; a Subscription made by hand or
  by GitOps does not.
evidence: [report, self.metadata.name]
remedy:
- text: Create an OperatorGroup. This one watches all namespaces; add spec.targetNamespaces for an operator that cannot.
  command: >-
    echo '{"apiVersion":"operators.coreos.com/v1","kind":"OperatorGroup","metadata":{"name":"operators"}}' | oc create -n ${self.namespace} -f -
collect: ["proved ? null : groups"]
blames: "report ? [] : self.dependencies('CatalogSource')"
affects: ["list('Subscription', self.namespace)", "list('InstallPlan', self.namespace)"]
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/lib/scoped/querier.go
