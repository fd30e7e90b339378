version: 1
id: svcat.not-reconciled
about: No controller acts on a Service Catalog object, to set it up or to finish its deletion.
layer: health
severity: error
priority: 1
each: [ClusterServiceBroker, ServiceBroker, ServiceInstance, ServiceBinding]
where: "self.metadata.deletionTimestamp ? self.is('Ready', 'True') && self.metadata.finalizers : !self.status.conditions"
with:
  deleting: self.metadata.deletionTimestamp
  controllers: seen('Pod').filter(p, p.namespace.contains('catalog') && p.name.contains('controller-manager'))
  home: "deleting ? get('Namespace', self.namespace).or(null) : null"
when: age(deleting.or(self)) > '15m' && self.apiVersion.startsWith('servicecatalog.k8s.io')
group: "${deleting ? 'deleting' : 'new'}"
title: The Service Catalog controller does not act on ${self.name}
summary: >-
  ${self} ${if deleting}was deleted${else}was created${end} ${age(deleting.or(self))} ago and ${if deleting}is still held by the finalizer
  ${self.metadata.finalizers.join(', ')}, with no attempt to clean up${else}has no status condition${end}.
  ${if home.metadata.deletionTimestamp}That keeps namespace ${self.namespace} Terminating.${end}
cause: The Service Catalog controller-manager is not running, has no leader, or was uninstalled before its objects.
evidence: deleting.or(self.metadata.name)
# A binding gets no condition while the class or plan of its instance is unresolved.
blames: [controllers, self.dependencies('ServiceInstance')]
affects: "home.metadata.deletionTimestamp ? home : null"
remedy:
- text: Find the controller-manager, and restore or restart it.
  command: oc get pods -A | grep controller-manager
- if: deleting
  text: If it is gone for good, remove the finalizer. The service behind the object must then be removed by hand.
  command: oc patch ${self} --type merge -p '{"metadata":{"finalizers":null}}'
  destructive: true
