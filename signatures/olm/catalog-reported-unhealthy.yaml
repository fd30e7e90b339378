version: 1
id: olm.catalog-reported-unhealthy
about: A Subscription has long reported its catalog unhealthy, and the CatalogSource was not collected.
layer: health
severity: error
each: Subscription
where: self.is('CatalogSourcesUnhealthy', 'True')
with:
  condition: self.condition('CatalogSourcesUnhealthy')
  report:
    text: condition
    match: 'targeted catalogsource (?P<namespace>[^/\s]+)/(?P<name>\S+) unhealthy'
  catalog: get('CatalogSource', report.namespace, report.name)
when: report && age(condition) > '30m' && !collected(catalog) && !self.is('ResolutionFailed', 'True')
subject: ref('CatalogSource', report.namespace, report.name)
since: condition
title: Catalog ${report.name} is unhealthy
summary: '${self} has reported "${report.match}" for ${age(condition)}.'
cause: OLM does not find the catalog's pod or Service in order, so ${self.spec.name} cannot be installed or updated from it.
evidence: report
variants:
- name: updates-only
  when: self.status.installedCSV
  severity: warning
blames: list('Pod', report.namespace).filter(p, p.metadata.labels['olm.catalogSource'] == report.name)
explains: olm.subscription-stalled
affects: "self.status.installedCSV ? null : self"
collect: catalog
remedy:
- text: Read the catalog's status, and look at its pod.
  command: oc get catalogsource,pods -n ${report.namespace}
