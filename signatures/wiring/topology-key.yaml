version: 1
id: wiring.topology-key
about: A pod cannot be scheduled, because no node has the label that it must spread or gather by.
severity: error
investigates: true
each: Pod
where: self.is('PodScheduled', 'False')
with:
  key: >-
    [self.spec.topologySpreadConstraints.filter(c, c.whenUnsatisfiable == 'DoNotSchedule'),
     self.spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution].flat().map(c, c.topologyKey)
    .filter(k, !list('Node').exists(n, n.metadata.labels[k] != null)).first()
  near: list('Node').map(n, n.metadata.labels.map(k, k)).flat().filter(k, k.extract('[^/]+$') == key.extract('[^/]+$')).first()
when: self.condition('PodScheduled').message.matches('topology spread|pod affinity') && listed('Node') && key
subject: self.workload()
title: No node has the topologyKey of ${self.workload().name}
summary: >-
  ${self.workload()} must be placed by the label ${key}, which no node has${?; they have ${near}}. The scheduler says:
  ${abridge(self.condition('PodScheduled').message, 240)}
cause: A node without the label belongs to no topology domain, so a required rule excludes it.
evidence: [key, self.condition('PodScheduled')]
explains: [workload.*, class.no-node-fits]
affects: [self, self.workload().pods()]
remedy:
- text: Use a label that the nodes have as topologyKey, or label the nodes.
  command: oc edit ${self.workload()}
