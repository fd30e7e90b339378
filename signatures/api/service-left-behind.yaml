version: 1
id: api.service-left-behind
about: An APIService points at a Service that no longer exists, which breaks discovery and namespace deletion.
severity: error
priority: 10
each: APIService
where: self.is('Available', 'False', 'ServiceNotFound') && self.condition('Available').lasted('5m')
with:
  api: self.name.extract('^[^.]+\\.(.+)') + '/' + self.name.split('.')[0]
  stuck: seen('Namespace').filter(n, n.condition('NamespaceDeletionDiscoveryFailure').message.contains(api))
group: ${self.spec.service.namespace}/${self.spec.service.name}
title: APIService ${self.name} has lost its Service
summary: >-
  ${self} is not available (ServiceNotFound): ${self.condition('Available').message}. Discovery of ${api} fails for every
  client${?, which keeps ${stuck.take(5).map(n, n.name).join(', ')} in Terminating}.
cause: >-
  The product behind it was uninstalled, and the cluster-scoped APIService was left behind. No namespace can finish deleting while an API
  cannot be discovered.
evidence:
- self.condition('Available')
- stuck.map(n, n.condition('NamespaceDeletionDiscoveryFailure'))
remedy:
- text: If the API is still wanted, install its server again in ${self.spec.service.namespace}.
- text: Otherwise delete the APIService. Stuck namespaces then finish by themselves; leave their finalizers alone.
  command: oc delete apiservice ${members.map(m, m.name)}
  destructive: true
affects: stuck
echoes:
- api
- self.name
