version: 1
id: olm.catalog-missing
about: A Subscription names a CatalogSource that does not exist or is not visible from its namespace.
severity: error
each: Subscription
where: self.is('CatalogSourcesUnhealthy', 'True') || self.is('ResolutionFailed', 'True') || !self.status.currentCSV
with:
  source: self.spec.source
  home: self.spec.sourceNamespace
  report:
    text: >-
      flat([self.status.conditions.filter(c, c.status == 'True'), self.status.currentCSV ? [] : ref('Namespace', self.namespace).warnings()])
    match:
    - 'no operators found from catalog (?P<catalog>\S+) in namespace (?P<namespace>\S+) referenced by subscription [\w.-]*\w'
    - 'targeted catalogsource (?P<namespace>[^/\s]+)/(?P<catalog>\S+) missing'
    - 'dependency resolution requires at least one catalogsource'
    where: "!it.catalog || it.catalog == source && it.namespace == home"
  catalog: get('CatalogSource', home, source)
  hidden: catalog.or(null) && !(home in [self.namespace, 'openshift-marketplace', 'olm'])
  elsewhere: seen('CatalogSource').filter(c, c.name == source && c.namespace != home).first()
  others: seen('CatalogSource').filter(c, c.namespace in [self.namespace, 'openshift-marketplace', 'olm']).map(c, c.name)
  named: >-
    self.condition('ResolutionFailed').message.extract('from catalog ' + source + ' in namespace ' + home + ' referenced by subscription ([\\w.-]*\\w)')
  hub: get('OperatorHub.config.openshift.io', 'cluster').or(null)
  disabled: >-
    source.matches('^(redhat|certified|community)-(operators|marketplace)$') && (hub.spec.disableAllDefaultSources || hub.spec.sources.exists(s,
    s.name == source && s.disabled))
  waiting: "!self.status.currentCSV && !self.status.conditions && age(self) > '10m'"
  # An inspect tree has a file for each catalog and no list, so absence can only be inferred from its neighbours.
  inferred: "!report && !collected(catalog) && seen('CatalogSource', home)"
when: source && (!named || named == self.name) && (report && (hidden || !catalog.or(null)) || waiting && (inferred || catalog == null))
suspected: inferred
group: ${home}/${source}
title: CatalogSource ${source} does not exist in ${home}
summary: >-
  ${self} names the CatalogSource ${home}/${source}, which is missing${?: "${report.match}"}. Package ${self.spec.name} cannot be
  ${if self.status.installedCSV}updated${else}installed${end}, and other Subscriptions in ${self.namespace} can be blocked with it.
cause: >-
  ${if elsewhere}spec.sourceNamespace is wrong: a catalog of that name is in ${elsewhere.namespace}.${else if disabled}The OperatorHub configuration
  disables this default source${if hub.spec.disableAllDefaultSources} (disableAllDefaultSources).${else}.${end}${else}The catalog was deleted,
  renamed, disabled or never created.${end} ${if others && !elsewhere}The visible catalogs are ${others.take(6).join(', ')}.${end}
evidence: [report, self.spec.source, self.spec.sourceNamespace]
collect: ["inferred ? catalog : null"]
variants:
- name: not-gathered
  when: inferred
  title: CatalogSource ${source} seems not to exist in ${home}
  summary: >-
    ${self} has not been resolved in ${age(self)}. It names the CatalogSource ${home}/${source}, which is not among those gathered from that
    namespace, and may have been deleted.
- name: not-visible
  when: hidden
  title: Catalog ${source} is not visible from ${self.namespace}
  summary: ${self} names the CatalogSource ${home}/${source}, which exists, but OLM reports "${report.match}".
  cause: >-
    A Subscription sees only the catalogs of its own namespace and of the global catalog namespace (openshift-marketplace, or olm upstream).
    ${home} is a different namespace.
- name: updates-only
  when: self.status.installedCSV && !self.is('ResolutionFailed', 'True')
  severity: warning
remedy:
- text: List the catalogs.
  command: oc get catalogsource -A
- text: Point spec.source and spec.sourceNamespace at one in openshift-marketplace or ${self.namespace}, or create the catalog there.
  command: oc edit ${self}
affects: list('Subscription', self.namespace).filter(s, s == self || s.condition('ResolutionFailed').message.contains('from catalog ' + source + ' '))
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/operators/catalog/subscription/state.go
