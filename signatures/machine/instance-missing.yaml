version: 1
id: machine.instance-missing
about: The instance behind a Machine was deleted or stopped outside the cluster.
severity: error
each: Machine
where: "!self.metadata.deletionTimestamp && (self.status.nodeRef || self.status.phase == 'Failed')"
with:
  gone: >-
    self.status.errorMessage.matches("(?i)can't find created instance") ? self.status.errorMessage :
    self.is('InstanceExists', 'False', 'InstanceMissing') ? self.condition('InstanceExists').message : null
  state: self.metadata.annotations['machine.openshift.io/instance-state']
  node: "self.status.nodeRef.name ? ref('Node', self.status.nodeRef.name) : null"
  stopped: state.matches('(?i)^(stopped|stopping|deallocated|poweredOff|shutoff|terminated|suspended)$') && node.is('Ready', 'Unknown') && age(node.condition('Ready')) > '4m'
  controlPlane: self.metadata.labels['machine.openshift.io/cluster-api-machine-role'] == 'master' || self.owner().kind == 'ControlPlaneMachineSet'
when: gone || stopped
group: ${self.owner().name.or(self.name)}
title: The instance of Machine ${self.name} ${if gone}is gone${else}is ${state}${end}
summary: >-
  ${members.map(m, m.name)}, in phase ${self.status.phase}${?, backs Node ${node.name}}. ${if gone}The provider no longer has its instance:
  ${gone}${else}The provider reports its instance as ${state}, and the node has stopped reporting.${end}
  ${if self.is('InstanceExists', 'False') && self.condition('InstanceExists').message != gone}${self.condition('InstanceExists').message}${end}
cause: The virtual machine was ${if gone}deleted or reclaimed${else}powered off${end} outside the cluster. The Machine API does not bring it back.
evidence: [gone, "self.condition('InstanceExists')", state]
affects: [node, "self.owner()"]
explains: [node.not-ready, node.reported-not-ready, machine.failed]
echoes: [self.name, node.name]
remedy:
- text: Start the instance at the provider.
  if: "!gone"
- text: If the instance cannot be brought back, delete the Machine, so that its set makes another. The instance's own disks go with it.
  command: oc delete ${self}
  destructive: true
  if: '!controlPlane'
- do: backUpEtcd
  with: {healthy: "'<HEALTHY_NODE>'"}
  if: controlPlane
- text: >-
    Only while every other etcd member is healthy, replace this one control-plane Machine, by "Replacing an unhealthy etcd member" in the
    documentation. Its member is removed before the Machine is deleted.
  destructive: true
  if: controlPlane
references:
- https://github.com/openshift/machine-api-operator/blob/951196122fe4f1115782da6c14660116905029c4/pkg/controller/machine/controller.go
