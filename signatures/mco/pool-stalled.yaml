version: 1
id: mco.pool-stalled
about: A MachineConfigPool has been updating for far longer than its nodes need, with no error reported.
layer: health
severity: error
priority: -10
each: MachineConfigPool
where: self.is('Updating', 'True') && !self.spec.paused && !self.is('Degraded', 'True') && age(self.condition('Updating')) > '3h'
with:
  updating: self.condition('Updating')
  nodes: self.dependencies('Node')
  told: >-
    nodes.filter(n, n.metadata.annotations['machineconfiguration.openshift.io/currentConfig'] != n.metadata.annotations['machineconfiguration.openshift.io/desiredConfig'])
  moving: >-
    nodes ? nodes.exists(n, time(n.condition('Ready')) && age(n.condition('Ready')) < '2h' || n.spec.taints.exists(t, t.timeAdded && age(t.timeAdded) < '2h')) :
    age(updating).getHours() <= self.status.updatedMachineCount + 3
when: "!moving"
since: updating
title: The rollout of pool ${self.name} has stalled
summary: >-
  ${self} has been updating to ${self.spec.configuration.name} for ${age(updating)}: ${self.status.updatedMachineCount.or(0)} of
  ${self.status.machineCount} nodes are updated and ${self.status.unavailableMachineCount.or(0)} unavailable. ${?It waits for ${told.map(n, n.name)}}
cause: A node is unavailable or does not act on its new configuration, or the controller picks no next node.
evidence: [updating]
blames: [told, "ref('Namespace', 'openshift-machine-config-operator')"]
affects: ref('ClusterOperator', 'machine-config')
collect: ["list('Node')", "list('Pod', 'openshift-machine-config-operator')"]
remedy:
- text: Read what the controller says about the pool.
  command: oc logs -n openshift-machine-config-operator deployment/machine-config-controller -c machine-config-controller --tail=100
