version: 1
id: mco.pool-degraded
about: A MachineConfigPool is degraded.
layer: health
severity: error
each: MachineConfigPool
where: self.is('Degraded', 'True') || self.is('NodeDegraded', 'True') || self.is('RenderDegraded', 'True')
with:
  failing: self.status.conditions.filter(c, c.type.endsWith('Degraded') && c.status == 'True')
  said: failing.filter(c, c.message).first().or(failing[0])
  named: said.message.extractAll('Node (\\S+) is reporting').map(n, ref('Node', n))
when: "!time(said) || said.lasted('3m')"
since: said
title: Machine config pool ${self.name} is degraded
summary: >-
  ${self} has ${self.status.degradedMachineCount.or(0)} degraded and ${self.status.updatedMachineCount.or(0)} updated of
  ${plural(self.status.machineCount.or(0), 'node')}: ${abridge(said.message.or(said.reason), 560)}
evidence: [said]
messages: [failing]
blames: [named]
affects: ref('ClusterOperator', 'machine-config')
collect: ["list('Pod', 'openshift-machine-config-operator')"]
remedy:
- text: Read the pool's conditions, then the log of the machine-config-daemon pod on each node that they name.
  command: oc describe machineconfigpool ${self.name}
references:
- https://github.com/openshift/machine-config-operator/blob/7ff337a4ffac8e7562692181178ede61e4b2eec5/pkg/controller/node/status.go
