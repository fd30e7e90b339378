version: 1
id: svcat.parameters-unreadable
about: The parameters of a service instance or binding cannot be assembled.
priority: 95
conclusive: true
recognises:
- '(?i)failed to prepare (?:\w+ )?parameters'
- 'failed to unmarshal parameters'
- 'conflict: duplicate entry for parameter'
- 'secrets? "[^"]+" not found'
where: self.group == 'servicecatalog.k8s.io' && self.is('Ready', 'False', 'ErrorWithParameters')
with:
  sources: self.spec.parametersFrom.map(p, 'Secret ' + p.secretKeyRef.name + ' (key ' + p.secretKeyRef.key + ')')
title: The parameters of ${self.name} cannot be read
summary: ${trouble.summary} ${?parametersFrom names ${sources.join(', ')}.}
cause: >-
  Each Secret key in parametersFrom must exist in the same namespace and hold a JSON object, and no parameter may be given twice. The broker
  has not been called.
remedy:
- text: Create or correct the Secret, or the reference to it. The controller retries by itself.
  command: oc describe ${self}
references:
- https://github.com/kubernetes-retired/service-catalog/blob/b37daf589e7797e209028c087d072817934d5d7c/pkg/controller/parameters.go
