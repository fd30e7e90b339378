version: 1
id: olm.catalog-blocks-resolution
about: Resolution fails on a catalog that was not collected, no longer exists, or reads as ready.
priority: 92
recognises:
- 'failed to populate resolver cache from source (?P<name>[^/\s@]+)/(?P<namespace>[^:\s]+): (?P<reason>.+)'
- 'error using catalogsource (?P<namespace>[^/\s]+)/(?P<name>[^:\s@]+): (?P<reason>.+)'
- 'error using catalog (?P<name>[^\s@]+) \(in namespace (?P<namespace>[^)]+)\): (?P<reason>.+)'
where: self.kind == 'Subscription'
with:
  catalog: get('CatalogSource', error.namespace, error.name).or(null)
  ready: catalog.status.connectionState.lastObservedState == 'READY'
  removals:
    from: catalogOperator
    match: 'removed client for deleted catalogsource" source="\{(?P<name>\S+) (?P<namespace>[^}]+)\}'
    where: it.name == error.name && it.namespace == error.namespace
  gone: "!catalog && (seen(removals) || listed('CatalogSource', error.namespace))"
  # An inspect tree has a file for each catalog and no list.
  ungathered: "!catalog && !gone && seen('CatalogSource', error.namespace)"
suspected: ungathered
when: (ready || !catalog) && error.reason.matches('rpc error|context deadline')
subject: "ready ? self : ref('CatalogSource', error.namespace, error.name)"
group: ${error.namespace}/${error.name}
title: Catalog ${error.name} blocks resolution in ${self.namespace}
summary: >-
  ${self} reports ResolutionFailed because the CatalogSource ${error.namespace}/${error.name} is unreachable: ${clip(error.reason, 450)}
cause: One unreachable catalog blocks resolution in every namespace that sees it, even for Subscriptions that use other catalogs.
variants:
- name: deleted
  when: gone
  title: The deleted catalog ${error.name} still blocks resolution
  cause: >-
    The CatalogSource no longer exists, but catalog-operator keeps a stale entry for it in its resolver cache. That blocks resolution in every
    namespace that saw the catalog.
  remedy:
  - text: Restart catalog-operator, which empties the cache.
    command: oc delete pod -n ${olmNamespace} -l app=catalog-operator
- name: not-gathered
  when: ungathered
  cause: >-
    It is not among the CatalogSources gathered from ${error.namespace}, so it may have been deleted. If it no longer exists, catalog-operator
    keeps a stale entry for it in its resolver cache, which blocks resolution in every namespace that saw the catalog.
- name: ready-now
  when: ready
  cause: >-
    The catalog reads READY now. Either it keeps dropping out or is too slow to list its bundles, or the condition is stale and resolution has
    not run since.
remedy:
- text: Check the catalog and its pod, and repair or remove it.
  command: oc get catalogsource,pods -n ${error.namespace}
- text: If it is healthy or gone, restart catalog-operator so that it resolves again.
  command: oc delete pod -n ${olmNamespace} -l app=catalog-operator
collect: ["gone ? null : get('CatalogSource', error.namespace, error.name)", "gone ? null : list('Pod', error.namespace)"]
blames: list('Pod', error.namespace).filter(p, p.metadata.labels['olm.catalogSource'] == error.name)
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/registry/resolver/cache/cache.go
