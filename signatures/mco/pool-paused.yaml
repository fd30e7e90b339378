version: 1
id: mco.pool-paused
about: A paused MachineConfigPool holds back a configuration change or an update.
severity: warning
each: MachineConfigPool
where: self.spec.paused && self.status.machineCount != 0
with:
  release: get('ClusterVersion', 'version').or(null).status.history[0]
  updating: release.state == 'Partial'
  pending: self.spec.configuration.name != self.status.configuration.name || self.status.updatedMachineCount < self.status.machineCount
  operator: ref('ClusterOperator', 'machine-config')
  complaint: operator.status.conditions.filter(c, c.message.matches('(?i)pool:? "?' + self.name + '\\b') && c.message.matches('paused|not ready|not progressed|not been updated')).first()
  kubelets: >-
    self.dependencies('Node').map(n, n.status.nodeInfo.kubeletVersion).filter(v, v).distinct()
title: Pool ${self.name} is paused, so its nodes are not updated
summary: >-
  ${self} has spec.paused: true. ${self.status.updatedMachineCount.or(0)} of its ${plural(self.status.machineCount.or(0), 'node')} run
  ${self.spec.configuration.name.or('the wanted configuration')}${?, with kubelet ${kubelets.join(', ')}}.
  ${if release}${if updating}The cluster is updating to ${else}The control plane runs ${end}${release.version}.${end} ${clip(complaint.message, 260)}
cause: >-
  A paused pool takes no MachineConfig change and no new release, so an update stays incomplete until it is unpaused.
  ${if versionBefore(clusterVersion(), '4.13')}On this version it also misses the rotation of the kubelet CA, which breaks oc logs and oc exec.${end}
evidence:
- self.spec.paused
- self.status.conditions.filter(c, c.message.contains('paused'))
- complaint
variants:
- name: blocks-update
  when: pending && (updating && self.name == 'master' || complaint && operator.is('Degraded', 'True'))
  severity: error
  title: The paused pool ${self.name} blocks the update
- name: idle
  when: "!pending && !updating"
  severity: info
  title: Pool ${self.name} is paused, with no change waiting
affects: ["pending ? operator : null"]
echoes: "'KubeletMinorVersionUpgradeable'"
remedy:
- text: Find out why it was paused. In an update of the control plane alone, it stays paused until that has reached its last version.
- text: Then unpause the pool. If a change waits, its nodes are drained and rebooted in turn.
  command: oc patch machineconfigpool ${self.name} --type merge -p '{"spec":{"paused":false}}'
  destructive: true
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/machine-config-operator/MachineConfigControllerPausedPoolKubeletCA.md
