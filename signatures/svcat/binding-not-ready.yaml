version: 1
id: svcat.binding-not-ready
about: A service binding cannot be bound, written to its Secret or unbound.
layer: health
severity: error
each: [ServiceBinding, ServiceInstanceCredential, Binding.servicecatalog.k8s.io]
where: self.is('Ready', 'False') || self.is('Ready', 'Unknown') || self.is('Failed', 'True')
with:
  ready: self.condition('Ready')
  deleting: self.metadata.deletionTimestamp
  decisive: >-
    self.is('Failed', 'True') && !deleting && !self.is('Failed', 'True', 'ErrorReconciliationRetryTimeout') ? self.condition('Failed') : ready
  instance: self.dependencies().filter(o, o.kind.endsWith('Instance')).first()
  instanceBusy: instance.condition('Ready').reason.matches('^(Provisioning|UpdatingInstance)$|InFlight') || instance.is('Ready', 'True')
  waiting: >-
    decisive.reason.matches('^(Binding|Unbinding)$|InFlight') || decisive.reason.matches('InstanceNotReady|AsyncOperation|RefsUnresolved') &&
    (!instance || instanceBusy)
  secret: self.spec.secretName.or(self.name)
  home: "deleting ? get('Namespace', self.namespace).or(null) : null"
when: "time(ready).or(self).lasted(waiting ? '1h' : '1m') || self.is('Failed', 'True')"
group: ${self.namespace} ${self.spec.instanceRef.name} ${decisive.reason}
title: Service binding ${self.name} is not ready
summary: >-
  ${self} to instance ${self.spec.instanceRef.name} reports ${decisive.reason}:
  ${abridge(decisive.message.replace('; ResponseError: <nil>', '').replace('ErrorMessage: <nil>; ', ''), 520)}
  ${if home.metadata.deletionTimestamp}Its finalizer keeps namespace ${self.namespace} Terminating.${end}
cause: The credentials are not written to the Secret ${secret}, so pods that use it cannot start.
evidence: [decisive, ready]
variants:
- name: unbind
  when: deleting
  title: Service binding ${self.name} cannot be unbound
  cause: >-
    The finalizer kubernetes-incubator/service-catalog stays until the broker confirms the unbind. Until then the instance cannot be
    deprovisioned either.
  remedy:
  - text: Correct what the broker reports, so that the unbind can succeed.
  - text: As a last resort, remove the finalizer. The credentials then stay valid until revoked by hand.
    command: oc patch ${self} --type merge -p '{"metadata":{"finalizers":null}}'
    destructive: true
- name: no-instance
  when: decisive.reason == 'ReferencesNonexistentInstance'
  title: The instance ${self.spec.instanceRef.name} of binding ${self.name} does not exist
  cause: spec.instanceRef must name an instance in the binding's own namespace, ${self.namespace}.
  remedy:
  - text: Provision that instance, or create the binding again with one of these.
    command: svcat get instances -n ${self.namespace}
- name: not-bindable
  when: decisive.reason.matches('(?i)nonbindable')
  title: The plan of instance ${self.spec.instanceRef.name} is not bindable
  cause: The broker declares bindable false for this class or plan, so it has no credentials to give.
  remedy:
  - text: Delete the binding, or use a bindable plan.
    command: oc delete ${self}
    destructive: true
- name: bind-failed
  when: decisive.reason.matches('BindCallFailed|ReturnedFailure')
  title: The broker fails to bind ${self.name}
messages: [decisive, ready]
affects: ["deleting ? null : ref('Secret', self.namespace, secret)", "home.metadata.deletionTimestamp ? home : null"]
remedy:
- text: Search the broker's log for the binding${? ID ${self.spec.externalID}}, and correct what it reports.
- text: A failed binding is not retried. Delete it and bind again.
  command: oc delete ${self}
  destructive: true
references:
- https://github.com/kubernetes-retired/service-catalog/blob/b37daf589e7797e209028c087d072817934d5d7c/pkg/controller/controller_binding.go
