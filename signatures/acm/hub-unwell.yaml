version: 1
id: acm.hub-unwell
about: The hub or the multicluster engine does not finish installing or updating, or has a component that is down.
layer: health
severity: error
each: [MultiClusterHub.operator.open-cluster-management.io, MultiClusterEngine.multicluster.openshift.io]
where: self.status.phase && !(self.status.phase in ['Running', 'Available', 'Paused']) && !self.metadata.deletionTimestamp
with:
  parts: "(self.kind == 'MultiClusterHub' ? self.status.components.map(k, [k, self.status.components[k]]) : self.status.components.map(c, [c.name, c])).filter(p, p[1].status != 'True' && !p[1].reason.matches('Disabled') && p[1].type != 'NotPresent')"
  down: "parts.take(3).map(p, p[0] + ' (' + clip(p[1].message.or(p[1].reason).or(p[1].type), 160) + ')')"
  failing: "self.status.conditions.filter(c, c.type.matches('Blocked|Fail') ? c.status == 'True' : c.status == 'False' || c.reason.matches('(?i)fail|error|block|NotMet'))"
  worst: (failing.filter(c, !(c.type in ['Complete', 'Available'])) + failing).first()
  logged: seen(logErrors(self.servedBy().map(d, seen(d.pods())).flat())).first()
  began: time(worst).or(time(self.status.conditions.last())).or(time(self))
when: "began.lasted(self.status.phase.matches('Error|Blocked') ? '5m' : '30m')"
since: began
title: ${self.kind} ${self.name} stays ${self.status.phase}
summary: "${self} is ${self.status.phase}${?: ${abridge(worst.message, 300)}}.${? Not ready: ${down}.}${? Its operator logs: ${abridge(logged.gist, 260)}}"
evidence: [worst, self.status.phase, logged]
messages: [failing, "parts.map(p, p[1].message)", logged]
blames:
- parts.map(p, having('Deployment', 'metadata.name', p[0]) + having('StatefulSet', 'metadata.name', p[0]))
- "parts.exists(p, p[0].contains('multicluster-engine')) ? seen(seen('Subscription.operators.coreos.com', 'multicluster-engine'), seen('ClusterServiceVersion', 'multicluster-engine')) : []"
- "parts.exists(p, p[0] == 'cluster-manager') ? seen('ClusterManager.operator.open-cluster-management.io') : []"
- "parts.map(p, get('ManagedCluster.cluster.open-cluster-management.io', p[0]).or(null))"
- self.servedBy()
remedy:
- {text: 'Correct what it names. Placement, pull secret and components are set here. Do not delete it to retry, which uninstalls the hub.', command: 'oc edit ${self}'}
- do: verifyManaged
