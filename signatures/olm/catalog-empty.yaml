version: 1
id: olm.catalog-empty
about: The resolver finds no operator at all in a catalog that exists.
priority: 97
recognises: 'no operators found from catalog (?P<catalog>\S+) in namespace (?P<namespace>\S+) referenced by subscription (?P<subscription>[\w.-]*\w)'
where: self.kind == 'Subscription'
with:
  catalog: get('CatalogSource', error.namespace, error.catalog).or(null)
when: catalog && error.namespace in [self.namespace, 'openshift-marketplace', 'olm']
subject: ref('Subscription', self.namespace, error.subscription)
title: The resolver finds no operators in catalog ${error.catalog}
summary: >-
  Resolution fails in ${self.namespace}: "${error.match}". ${catalog} exists, in state
  ${catalog.status.connectionState.lastObservedState.or('unknown')}.
cause: The index ${catalog.spec.image} is empty or is not being served, or catalog-operator holds a view from before the catalog was ready.
remedy:
- text: See whether the catalog serves any package.
  command: oc get packagemanifests -n ${error.namespace} -l catalog=${error.catalog}
- text: If it does, restart catalog-operator. Otherwise rebuild the index.
  command: oc delete pod -n ${olmNamespace} -l app=catalog-operator
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/registry/resolver/resolver.go
- https://github.com/operator-framework/operator-lifecycle-manager/issues/3162
