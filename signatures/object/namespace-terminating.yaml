version: 1
id: object.namespace-terminating
about: A namespace stays Terminating because of a failing API, remaining content or finalizers.
layer: health
severity: error
each: Namespace
where: self.metadata.deletionTimestamp && !self.name.startsWith('openshift-must-gather')
with:
  holding: >-
    ['NamespaceDeletionDiscoveryFailure', 'NamespaceDeletionGroupVersionParsingFailure', 'NamespaceDeletionContentFailure',
     'NamespaceFinalizersRemaining', 'NamespaceContentRemaining'].filter(t, self.is(t, 'True')).map(t, self.condition(t))
  undiscovered: "self.is('NamespaceDeletionDiscoveryFailure', 'True') ? self.condition('NamespaceDeletionDiscoveryFailure') : null"
  apis: >-
    undiscovered.message.extractAll('[a-z0-9.-]+/v\\d\\w*').distinct().map(v, v.split('/')[1] + '.' + v.split('/')[0])
when: "age(self.metadata.deletionTimestamp) > duration(undiscovered ? '2m' : '5m')"
group: "${apis ? apis.join(' ') : self.name}"
since: self.metadata.deletionTimestamp
title: Namespace ${self.name} is stuck Terminating
summary: >-
  ${self}${if size(members) > 1} (and ${size(members) - 1} more)${end} has been Terminating for ${age(self.metadata.deletionTimestamp)}.
  ${if holding}${abridge(holding.map(c, c.message).join('; '), 500)}${else}Its finalizers:
  ${flat([self.metadata.finalizers, self.spec.finalizers]).join(', ')}.${end}
cause: A namespace goes only when all its content has gone. Content with a finalizer waits for the controller that set it, which may have been removed first.
variants:
- name: discovery
  when: undiscovered
  cause: The namespace controller must list every API to prove the namespace empty, and the APIService ${apis} does not answer.
  remedy:
  - text: Find the Service behind the API and repair its pods.
    command: oc get apiservice ${apis}
  - text: If its product was uninstalled, delete the APIService. Deletion of the namespace then resumes.
    command: oc delete apiservice ${apis}
    destructive: true
evidence: [holding, self.metadata.deletionTimestamp]
messages: holding.map(c, c.message)
blames:
- apis.map(a, ref('APIService', a))
- servicesIn(holding, self.name)
collect:
- apis.map(a, get('APIService', a))
remedy:
- text: See which kinds and finalizers remain, then repair the controller of each.
  command: oc get namespace ${self.name} -o jsonpath='{.status.conditions}'
- text: If a controller is gone for good, remove its finalizer from the objects. Whatever it would have cleaned up is left behind.
  destructive: true
