version: 1
id: olm.api-owned-twice
about: Two installed operators claim the same API, in one namespace or through overlapping OperatorGroups.
severity: error
each: ClusterServiceVersion
where: >-
  self.status.phase in ['Failed', 'Pending'] && self.status.reason in ['InterOperatorGroupOwnerConflict', 'OwnerConflict',
  'CannotModifyStaticOperatorGroupProvidedAPIs']
with:
  apis: flat([self.spec.customresourcedefinitions.owned.map(d, d.name), self.spec.apiservicedefinitions.owned.map(d, d.group)])
  across: self.status.reason == 'InterOperatorGroupOwnerConflict'
  rivals: >-
    list('ClusterServiceVersion').filter(c, c != self && (c.namespace != self.namespace) == across && (c.name.split('.')[0] ==
    self.name.split('.')[0] || c.spec.customresourcedefinitions.owned.exists(d, d.name in apis) || c.spec.apiservicedefinitions.owned.exists(d,
    d.group in apis)))
  rival: rivals.first()
  shared: rival.spec.customresourcedefinitions.owned.map(d, d.name).filter(n, n in apis)
  scopes: >-
    flat([self, rival]).map(c, c.dependencies('OperatorGroup')).flat().map(g, g.namespace + '/' + g.name + ' (' + (g.spec.targetNamespaces ?
    g.spec.targetNamespaces.take(3).join(', ') : g.spec.selector ? 'a selector' : 'all namespaces') + ')')
group: ${self.name.split('.')[0]}
since: self.status
title: ${self.name} claims an API that another CSV owns
summary: >-
  ${self} is ${self.status.phase} (${self.status.reason}): "${self.status.message}". ${if rival}${rival.name} in ${rival.namespace} also owns
  ${if shared}${shared.take(3).join(', ')}${else}its APIs${end}.${end}
cause: Two CSVs may own one API only if one replaces the other. This one was installed beside the other instead of as its upgrade.
evidence: [self.status.message, shared]
variants:
- name: intersecting
  when: across
  title: ${self.name} is installed twice with overlapping targets
  cause: Only one operator may provide an API to a namespace, and the targets of the OperatorGroups ${scopes} overlap.
- name: static
  when: self.status.reason.startsWith('CannotModify')
  title: A static OperatorGroup does not allow the APIs of ${self.name}
  cause: The OperatorGroup ${scopes.first()} has spec.staticProvidedAPIs, so OLM may not add to its olm.providedAPIs annotation.
  remedy:
  - text: Install the operator in a namespace with an ordinary OperatorGroup.
remedy:
- if: across
  text: To keep both, give their OperatorGroups target namespaces that do not overlap.
- text: Otherwise keep only one installation. The next steps remove this one.
- do: removeOperator
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/operators/olm/operator.go
