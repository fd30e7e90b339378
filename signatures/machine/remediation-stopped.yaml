version: 1
id: machine.remediation-stopped
about: A MachineHealthCheck has stopped replacing Machines, because too many are unhealthy.
layer: health
severity: warning
each: MachineHealthCheck
where: self.is('RemediationAllowed', 'False') && self.status.currentHealthy < self.status.expectedMachines
with:
  said: self.condition('RemediationAllowed')
  machines: seen('Machine', self.namespace).filter(m, selects(self.spec.selector, m))
  controlPlane: >-
    self.spec.selector.matchLabels['machine.openshift.io/cluster-api-machine-role'] == 'master' ||
    machines.exists(m, m.metadata.labels['machine.openshift.io/cluster-api-machine-role'] == 'master')
when: "!time(said) || said.lasted('10m')"
since: said
title: Health check ${self.name} has stopped replacing Machines
summary: "${self} finds ${self.status.currentHealthy.or(0)} of ${self.status.expectedMachines} Machines healthy, with maxUnhealthy ${self.spec.maxUnhealthy}: ${said.message}"
cause: Past maxUnhealthy, a health check assumes a wider outage and does nothing.
evidence: [said]
blames: [machines]
remedy:
- text: Find what the unhealthy Machines have in common, such as a zone, a network or a change, and mend that first.
  command: oc get machines.machine.openshift.io -n ${self.namespace} -o wide
- text: Delete those that stay broken, one at a time. Raising maxUnhealthy instead lets the check delete them all at once.
  destructive: true
  if: '!controlPlane'
- text: Leave maxUnhealthy as it is, and delete no control-plane Machine while another etcd member is down.
  if: controlPlane
references:
- https://github.com/openshift/machine-api-operator/blob/951196122fe4f1115782da6c14660116905029c4/pkg/controller/machinehealthcheck/machinehealthcheck_controller.go
