version: 1
id: wiring.traffic-policy
about: A Service keeps traffic on the caller's node, and callers fail on nodes that have none of its pods.
severity: error
each: Service
where: self.spec.internalTrafficPolicy == 'Local'
with:
  served: self.pods().filter(p, p.is('Ready', 'True')).map(p, p.spec.nodeName)
  # A pod that is there but unready has a trouble of its own.
  placed: self.pods().map(p, p.spec.nodeName)
  stranded: callersLost.filter(p, p.spec.nodeName && !(p.spec.nodeName in placed))
  failure: callsLost.filter(h, source(h) in stranded).first()
  nodes: stranded.map(p, p.spec.nodeName).distinct()
  server: self.pods().first()
  taints: >-
    stranded.map(p, p.node().or(null).spec.taints).flat().filter(t, t.effect != 'PreferNoSchedule' &&
      !server.spec.tolerations.exists(o, !o.key || o.key == t.key)).map(t, t.key).distinct()
when: served && stranded && !callersLost.exists(p, p.spec.nodeName in served)
title: Service ${self.name} has no local endpoint on ${nodes.take(3)}
summary: >-
  ${self} has internalTrafficPolicy Local, but ${server.workload()} has no pod on ${nodes.take(3)}${?, whose taint ${taints} it does not tolerate}.
  ${stranded.first().workload().name} runs there, and logs: ${abridge(failure.gist, 280)}
cause: With this policy a call goes only to a pod on the caller's own node, and fails if there is none.
evidence: [self.spec.internalTrafficPolicy, failure]
explains: [workload.*, class.connection-failed, server.*]
affects: stranded
remedy:
- text: Run ${server.workload().name} on every node that has callers, by its tolerations and node selector.
  command: oc edit ${server.workload()}
- text: Or, if any of its pods may answer, set internalTrafficPolicy to Cluster.
  command: oc edit ${self}
