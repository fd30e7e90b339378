version: 1
id: cluster.operator-degraded
about: A ClusterOperator is degraded or unavailable.
layer: health
severity: error
each: ClusterOperator
where: self.is('Degraded', 'True') || self.is('Available', 'False')
with:
  failing: >-
    [self.is('Degraded', 'True') ? self.condition('Degraded') : null, self.is('Available', 'False') ? self.condition('Available') : null].flat()
  # Operators come up one by one in an install, and waver while an update reboots the nodes.
  rolling: >-
    activity().kind in ['install', 'update'] || activity().rebooting ||
    seen('Node').exists(n, n.metadata.annotations['machineconfiguration.openshift.io/state'] in ['Working', 'Rebooting'])
  shortOfNode: failing.all(c, c.message.matches('nodes not ready|instances are unavailable|members are available|Missing operand'))
  grace: "duration(!rolling ? '3m' : shortOfNode ? '20m' : '10m')"
  # An operand with one replica is away for a moment whenever its node is drained.
  moving: rolling && self.condition('Available').reason.endsWith('Deploying')
  lasting: failing.filter(c, !time(c) || c.type == 'Available' && !dated() && !moving || c.lasted(grace))
  said: failing.filter(c, c.message).first().or(failing[0])
  progress: "self.is('Progressing', 'True') ? self.condition('Progressing') : null"
  state: "failing.map(c, c.type == 'Degraded' ? 'degraded' : 'unavailable')"
  other: failing.filter(c, c.message && c.message != said.message).first()
  # The machine config operator keeps the pools' own reasons here.
  pools: "self.name == 'machine-config' ? [self.status.extension.master, self.status.extension.worker].filter(m, m.contains('degraded')) : []"
  pods: self.pods()
when: lasting && !activity().early
since: "time(lasting.last()) < time(lasting[0]) ? lasting.last() : lasting[0]"
title: Cluster operator ${self.name} is ${state}
summary: >-
  ${self} is ${state}${? since ${time(lasting[0])}} (${clip(said.reason.or('no reason given'), 90)}): ${abridge(said.message, 520)}
  ${if pools}Also: ${abridge(pools[0], 220)}${else}${?Also: ${abridge(other.message, 140)}}${end}
evidence: [failing, progress, pools]
messages: [failing, progress]
collect:
- pods
- missing: the operands and logs of the operator ${self.name}
  command: "oc adm inspect ${flat(['clusteroperator/' + self.name, self.name == 'machine-config' ? 'ns/openshift-machine-config-operator' : null])}"
  if: collected(pods) && !pods
remedy:
- text: Read the operator's conditions in full. Each line of a message comes from one of its controllers.
  command: oc describe clusteroperator ${self.name}
- text: Collect its operands and logs, and correct what the message names.
  command: oc adm inspect clusteroperator/${self.name}
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-monitoring-operator/ClusterOperatorDegraded.md
