version: 1
id: svcat.secret-name-taken
about: A binding's credentials cannot be written because a Secret of that name belongs to something else.
priority: 95
conclusive: true
recognises: 'Secret "[^"/]+/(?P<secret>[^"]+)" is not owned by Service\w+'
where: self.group == 'servicecatalog.k8s.io'
with:
  rival: seen('ServiceBinding', self.namespace).filter(b, b != self && b.spec.secretName.or(b.name) == error.secret).first()
title: The Secret ${error.secret} of binding ${self.name} already exists
summary: ${trouble.summary} ${?The binding ${rival.name} uses the same secretName.}
cause: The broker gave the credentials, but the controller never overwrites a Secret that the binding does not own.
remedy:
- text: Create the binding again with another spec.secretName.
- text: Or, if nothing needs the existing Secret, delete it.
  command: oc delete secret ${error.secret} -n ${self.namespace}
  destructive: true
references:
- https://github.com/kubernetes-retired/service-catalog/blob/b37daf589e7797e209028c087d072817934d5d7c/pkg/controller/controller_binding.go
