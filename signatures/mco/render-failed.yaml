version: 1
id: mco.render-failed
about: The MachineConfigs of a pool cannot be merged into a rendered configuration.
severity: error
each: MachineConfigPool
where: self.is('RenderDegraded', 'True')
with:
  failing: self.condition('RenderDegraded')
  unrendered: >-
    seen('MachineConfig').filter(c, selects(self.spec.machineConfigSelector, c) && !c.name.startsWith('rendered-') &&
    (failing.message.contains(c.name) || self.spec.configuration.source && !self.spec.configuration.source.exists(s, s.name == c.name)))
when: "!time(failing) || failing.lasted('3m')"
group: ${failing.message.replace('pool ' + self.name, '')}
since: failing
title: The configuration of pool ${self.name} cannot be rendered
summary: >-
  RenderDegraded on ${members.map(p, p.name)}: ${abridge(failing.message, 600)}
  ${?Not yet rendered: MachineConfig ${unrendered.take(3).map(c, c.name).join(', ')}.}
cause: >-
  ${if failing.message.contains('no MachineConfigs found')}The pool's machineConfigSelector matches nothing.${else}One invalid MachineConfig stops the
  whole pool from being rendered.${end} Its nodes keep their old configuration, and no change or update reaches them.
evidence: [failing]
affects: ref('ClusterOperator', 'machine-config')
explains: [mco.pool-degraded]
remedy:
- text: Find the MachineConfig that was added or edited last.
  command: oc get machineconfig --sort-by=.metadata.creationTimestamp
- text: Correct or delete it. Nodes whose configuration changes are drained and rebooted.
  destructive: true
references:
- https://github.com/openshift/machine-config-operator/blob/7ff337a4ffac8e7562692181178ede61e4b2eec5/pkg/controller/render/render_controller.go
