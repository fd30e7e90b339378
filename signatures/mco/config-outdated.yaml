version: 1
id: mco.config-outdated
about: An update waits for a MachineConfig that an older controller generated, or that pins another OS image.
severity: error
each: ClusterOperator
where: self.name == 'machine-config' && self.is('Degraded', 'True')
with:
  degraded: self.condition('Degraded')
  mismatch:
    text: degraded
    match:
    - 'controller version mismatch for (?P<config>\d\S+) expected'
    - 'osImageURL mismatch for (?P<pool>\S+) in \S+ expected'
  pinning: >-
    seen('MachineConfig').filter(c, c.spec.osImageURL && !c.metadata.ownerReferences && !c.name.matches('^(rendered|00)-') &&
    c.metadata.labels['machineconfiguration.openshift.io/role'] == mismatch.pool).first()
  name: mismatch.config.or(pinning.name)
when: mismatch && name && (!time(degraded) || degraded.lasted('15m'))
subject: get('MachineConfig', name).or(self)
since: degraded
title: MachineConfig ${name} holds back the update
summary: "The machine config operator waits on ${name}: ${abridge(degraded.message, 600)}"
cause: >-
  ${if mismatch.config}The new controller has not generated this MachineConfig again. Its KubeletConfig or ContainerRuntimeConfig is gone or fails, or
  it is a leftover duplicate.${else}It sets osImageURL, which keeps the pool from the release's OS image.${end}
evidence: [mismatch, "mismatch.pool ? pinning.spec.osImageURL : null"]
blames: ["mismatch.config ? [ref('MachineConfig', name).owner(), seen('MachineConfigPool').filter(p, p.is('RenderDegraded', 'True'))] : null"]
affects: [self]
remedy:
- text: Find its owner, and repair that.
  command: oc get machineconfig ${name} -o yaml
- text: If nothing needs it any more, delete it. The pool's nodes reboot.
  command: oc delete machineconfig ${name}
  destructive: true
references:
- https://github.com/openshift/machine-config-operator/blob/7ff337a4ffac8e7562692181178ede61e4b2eec5/pkg/operator/status.go
