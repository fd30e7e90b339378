version: 1
id: svcat.catalog-unusable
about: A broker's catalog is empty, or holds a class or plan that fails validation.
priority: 94
conclusive: true
recognises:
- '(?P<empty>received zero services|at least one service is required)'
- 'must have at least one plan'
- 'Service(?:Class|Plan)\S* "[^"]*" is invalid'
- 'Error converting catalog payload'
where: self.group == 'servicecatalog.k8s.io' && self.kind.endsWith('Broker')
title: Broker ${self.name} offers ${if error.empty}no services${else}an invalid class or plan${end}
summary: ${trouble.summary}
cause: >-
  ${if error.empty}The broker answers with an empty catalog. An Ansible broker does so until it has been bootstrapped from its registry.${else}The
  broker is reachable, but one entry of its catalog breaks the rules for names, IDs or plans, and that stops the whole sync.${end}
remedy:
- text: >-
    ${if error.empty}Load services into the broker. For an Ansible broker, check its registry settings and POST to /v2/bootstrap.${else}Correct the
    entry in the broker.${end}
- text: Have the catalog fetched again.
  command: svcat sync broker ${self.name}
references:
- https://github.com/kubernetes-retired/service-catalog/blob/b37daf589e7797e209028c087d072817934d5d7c/pkg/controller/controller_clusterservicebroker.go
