version: 1
id: olm.resolver-cache-stale
about: catalog-operator keeps resolving from caches that disagree with each other.
priority: 91
conclusive: true
recognises: 'lister caches incoherent for CSV [^/\s]+/(?P<csv>\S+) - found owning Subscription [^/\s]+/(?P<subscription>[\w.-]*\w)'
where: self.kind == 'Subscription'
subject: ref('Subscription', self.namespace, error.subscription)
title: catalog-operator has a stale cache for ${error.csv}
summary: >-
  Resolution fails in ${self.namespace}: "${error.match}".
cause: The API server shows that the Subscription owns the CSV, but the cache of catalog-operator does not. Nothing is wrong with the operator itself.
remedy:
- text: Restart catalog-operator if the condition does not clear within minutes.
  command: oc delete pod -n ${olmNamespace} -l app=catalog-operator
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/registry/resolver/source_csvs.go
