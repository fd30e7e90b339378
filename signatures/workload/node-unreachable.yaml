version: 1
id: workload.node-unreachable
about: Pods were marked not ready because their node, which is not in the bundle, stopped reporting.
layer: health
severity: error
each: Pod
where: self.is('Ready', 'False') && self.status.phase == 'Running' && self.spec.nodeName && !self.node()
with:
  notice: self.warnings().filter(e, e.reason == 'NodeNotReady').first()
# Only the node controller sets Ready to False while the kubelet's last word was that every container is ready.
when: >-
  self.status.containerStatuses && self.status.containerStatuses.all(c, c.ready) && !self.spec.readinessGates &&
  (notice || self.is('ContainersReady', 'True')) && self.condition('Ready').lasted('10m')
subject: ref('Node', self.spec.nodeName)
suspected: "true"
since: self.condition('Ready')
title: Node ${self.spec.nodeName} seems to have stopped reporting
summary: ${self} on ${self.spec.nodeName} was marked not ready ${age(self.condition('Ready'))} ago, although its containers were last reported ready.
cause: The node controller does that when a node goes NotReady. The statuses of that node's pods are stale.
evidence: [notice, self.condition('Ready'), self.spec.nodeName]
affects: self
echoes: self.spec.nodeName
collect: ["get('Node', self.spec.nodeName)"]
remedy:
- text: Check the node, its host and its kubelet.
  command: oc describe node ${self.spec.nodeName}
