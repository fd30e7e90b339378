version: 1
id: machine.control-plane-set-degraded
about: The ControlPlaneMachineSet cannot manage the control plane's Machines.
layer: health
severity: error
priority: 10
each: ControlPlaneMachineSet
where: self.spec.state != 'Inactive' && (self.is('Degraded', 'True') || self.is('Error', 'True'))
with:
  said: "self.condition(self.is('Error', 'True') ? 'Error' : 'Degraded')"
when: "!time(said) || said.lasted('15m')"
since: said
title: The control plane machine set is degraded
summary: "${self} has ${self.status.readyReplicas.or(0)} of ${self.spec.replicas} replicas ready (${said.reason}): ${abridge(said.message, 560)}"
cause: It replaces no control plane Machine until each control plane node has one ready Machine that matches its selector and failure domains.
evidence: [said]
messages: [said]
blames: ["list('Machine', self.namespace).filter(m, selects(self.spec.selector, m))"]
affects: ref('ClusterOperator', 'control-plane-machine-set')
remedy:
- text: Compare the control plane's Machines with its nodes and with the set's template.
  command: oc get machines.machine.openshift.io -n ${self.namespace} -l machine.openshift.io/cluster-api-machine-role=master -o wide
