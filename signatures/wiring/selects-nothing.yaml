version: 1
id: wiring.selects-nothing
about: A MachineConfig belongs to no pool, or a MachineHealthCheck covers no Machine.
lead: wiring
each: [MachineConfig, MachineHealthCheck.machine.openshift.io]
# The stock check is for spot instances, which most clusters lack.
where: "!self.name.startsWith('rendered-') && self.name != 'machine-api-termination-handler'"
with:
  pools: list('MachineConfigPool')
  machines: list('Machine.machine.openshift.io', self.namespace)
when: >-
  self.kind == 'MachineConfig' ?
    listed('MachineConfigPool') && pools.exists(p, p.name == 'worker') && pools.all(p, p.spec.machineConfigSelector && !selects(p.spec.machineConfigSelector, self)) &&
      self.metadata.labels['machineconfiguration.openshift.io/role'] != 'arbiter' :
    self.status.expectedMachines == 0 && machines && !machines.exists(m, selects(dyn(self.spec).selector, m))
summary: >-
  ${if self.kind == 'MachineConfig'}${self} reaches no node: its role label is ${self.metadata.labels['machineconfiguration.openshift.io/role'].or('missing')},
  and none of the pools ${pools.map(p, p.name)} selects it.${else}The selector of ${self} matches none of ${plural(size(machines), 'Machine')}, so it
  replaces none that fails.${end}
evidence: self
