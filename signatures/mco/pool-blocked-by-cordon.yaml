version: 1
id: mco.pool-blocked-by-cordon
about: Nodes that were cordoned by hand use up a pool's maxUnavailable, so its rollout cannot go on.
severity: error
each: MachineConfigPool
where: self.is('Updating', 'True') && !self.spec.paused && age(self.condition('Updating')) > '30m'
with:
  nodes: self.dependencies('Node').filter(n, n.metadata.annotations['machineconfiguration.openshift.io/currentConfig'].startsWith('rendered-' + self.name + '-'))
  busy: >-
    nodes.exists(n, n.metadata.annotations['machineconfiguration.openshift.io/state'] != 'Done' ||
      n.metadata.annotations['machineconfiguration.openshift.io/currentConfig'] != n.metadata.annotations['machineconfiguration.openshift.io/desiredConfig'] ||
      n.metadata.annotations['machineconfiguration.openshift.io/desiredDrain'] != n.metadata.annotations['machineconfiguration.openshift.io/lastAppliedDrain'])
  cordoned: nodes.filter(n, n.spec.unschedulable && n.is('Ready', 'True'))
  limit: string(self.spec.maxUnavailable.or(1))
  allowed: "limit.endsWith('%') ? int(limit.replace('%', '')) * size(nodes) / 100 : int(limit)"
  controlPlane: self.name in ['master', 'arbiter']
when: "cordoned && !busy && (size(cordoned) >= allowed || self.status.updatedMachineCount == self.status.machineCount)"
subject: cordoned[0]
since: self.condition('Updating')
title: Cordoned node ${cordoned[0].name} holds up the rollout of pool ${self.name}
summary: >-
  ${self} has been updating for ${age(self.condition('Updating'))}, with ${self.status.updatedMachineCount.or(0)} of ${size(nodes)} nodes done and none in progress.
  Cordoned (unschedulable, SchedulingDisabled) outside the rollout: ${cordoned.map(n, n.name)}. The pool's maxUnavailable is ${limit}.
cause: A cordoned node counts as unavailable. The pool starts no further node while its maxUnavailable is used up, and does not finish while one remains.
evidence: ["cordoned[0].spec.unschedulable", "self.condition('Updating')", self.status.unavailableMachineCount]
affects: [self, "ref('ClusterOperator', 'machine-config')"]
explains: [node.cordoned]
remedy:
- text: Uncordon the nodes, if their maintenance is over.
  command: oc adm uncordon ${cordoned.map(n, n.name)}
- text: Otherwise let the rollout wait. A second control-plane node must not go down meanwhile.
  if: controlPlane
- text: Otherwise raise the pool's maxUnavailable, if its workloads can spare one more node.
  destructive: true
  if: '!controlPlane'
