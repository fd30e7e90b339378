version: 1
id: olm.csv-stuck
about: A CSV has long been Replacing or Deleting with no failing successor, or has never been given a phase.
layer: health
severity: error
each: ClusterServiceVersion
where: self.status.phase in ['Replacing', 'Deleting'] || !self.status.phase
with:
  successorName: >-
    self.status.message.extract('being replaced by csv: (\\S+)')
  successor: list('ClusterServiceVersion', self.namespace).filter(c, c.spec.replaces == self.name || c.name == successorName).first()
  controller: flat(['openshift-operator-lifecycle-manager', 'olm'].map(n, get('Deployment', n, 'olm-operator').or(null))).first()
# While its successor is in trouble, the old CSV does what it should.
when: >-
  age(time(self.status).or(self)) > '30m' && (!successor || successor.status.phase == 'Succeeded' && age(successor.status) > '15m') &&
  (self.status.phase || controller && !controller.status.availableReplicas)
since: self.status
title: ${self.name} is stuck ${self.status.phase.or('without a phase')}
summary: >-
  ${self} has been ${self.status.phase.or('without a phase')} for ${age(time(self.status).or(self))}${?: "${self.status.message}"}. ${if successor}Its
  successor ${successor.name} has Succeeded.${else if self.status.phase}The bundle holds no CSV that replaces it.${end}
cause: >-
  ${if controller && !controller.status.availableReplicas}olm-operator, which moves CSVs on, has no available replica.${else if successor}olm-operator
  should have removed it, and is not processing it.${else}The newer CSV was deleted during the upgrade, and OLM does not take the old one back.${end}
evidence: [self.status.message, self.status.phase, self.metadata.name]
blames: controller
remedy:
- text: Restart olm-operator.
  command: oc rollout restart deployment/olm-operator -n ${olmNamespace}
- text: If it stays, delete the CSV. Without a successor, create the Subscription again too.
  command: oc delete ${self}
  destructive: true
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/operators/olm/operator.go
