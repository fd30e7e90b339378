version: 1
id: storage.volume-out-of-reach
about: A pod cannot be scheduled because its volume is tied to a zone or node that cannot take it.
layer: health
severity: error
priority: 35
each: Pod
where: >-
  self.status.phase == 'Pending' && !self.spec.nodeName &&
  self.condition('PodScheduled').message.matches("volume node affinity conflict|PersistentVolume's node affinity|no available volume zone")
with:
  refusal: self.condition('PodScheduled')
  claims: self.dependencies('PersistentVolumeClaim')
  volumes: flat(claims.map(c, c.dependencies('PersistentVolume'))).filter(v, v.spec.nodeAffinity)
  terms: flat(volumes.map(v, v.spec.nodeAffinity.required.nodeSelectorTerms))
  places: distinct(flat(terms.map(t, t.matchExpressions.map(e, e.key + '=' + e.values.join('|')))))
  homes: seen('Node').filter(n, terms.exists(t, selects(t, n)))
when: >-
  self.lasted(refusal.message.contains('were unschedulable') ? '15m' : '5m')
group: ${self.workload()} ${places}
since: time(refusal).or(self)
title: No usable node can reach the volume of ${self.workload().name}
summary: >-
  ${self} is unschedulable: ${clip(refusal.message.split(' preemption:')[0], 360)} ${if volumes}Volume
  ${volumes.map(v, v.name + ' (claim ' + v.spec.claimRef.name + ')').join(', ')} is tied to ${places.join(' and ')}.${end}
cause: >-
  ${if homes}The volume can be used only on ${homes.take(3).map(n, n.name).join(', ')}, which the other clauses of the message rule
  out.${else if volumes && listed('Node')}No node has that label: the node or zone is gone.${else}A zonal or local volume cannot follow its pod. The
  nodes that can reach it are gone, full, tainted or not selected.${end}
evidence: [refusal, terms.first().matchExpressions.first().values]
explains: [workload.unschedulable, class.*]
blames: homes.filter(n, n.spec.unschedulable || !n.is('Ready', 'True'))
collect: ["claims.map(c, get('PersistentVolume', c.spec.volumeName))"]
remedy:
- text: Bring back or add a node where the volume is, or let the pod run there.
  command: oc get nodes -L topology.kubernetes.io/zone
- text: If the data can be rebuilt, delete the claim and the pod, so that a new volume is made elsewhere.
  if: claims
  command: oc delete ${claims.first()}
  destructive: true
