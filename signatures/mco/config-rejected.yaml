version: 1
id: mco.config-rejected
about: A KubeletConfig or ContainerRuntimeConfig cannot be turned into a MachineConfig.
severity: warning
each: [KubeletConfig, ContainerRuntimeConfig]
where: self.status.conditions.last().type == 'Failure'
with:
  failure: self.status.conditions.last()
when: "!failure.message.contains('the object has been modified')"
since: failure
title: ${self.kind} ${self.name} is not applied
summary: "${self} reports Failure: ${abridge(failure.message, 600)}"
cause: >-
  ${if failure.message.contains('could not find any MachineConfigPool')}Its machineConfigPoolSelector matches the labels of no pool.${else}The
  controller refuses its content.${end} No MachineConfig is generated from it, so the nodes keep their old settings.
evidence: [failure]
echoes: ["self.kind + ' ' + self.name", failure.message]
affects: "[ref('ClusterOperator', 'machine-config')].filter(o, o.condition('Degraded').message.matches('(?i)kubelet|containerruntime'))"
explains: [object.failing-condition]
remedy:
- text: Compare its selector with the labels of the pools.
  command: oc get machineconfigpool --show-labels
  if: failure.message.contains('MachineConfigPool')
- text: Correct what the message names. Once it is accepted, the pool's nodes are drained and rebooted in turn.
  command: oc edit ${self}
  destructive: true
references:
- https://github.com/openshift/machine-config-operator/blob/7ff337a4ffac8e7562692181178ede61e4b2eec5/pkg/controller/kubelet-config/helpers.go
