version: 1
id: node.cordoned
about: A node is cordoned outside any rollout; an error if pods wait for nothing else.
severity: info
each: Node
where: >-
  self.spec.unschedulable && self.is('Ready', 'True') &&
  self.metadata.annotations['machineconfiguration.openshift.io/state'].or('Done') == 'Done' &&
  self.metadata.annotations['machineconfiguration.openshift.io/currentConfig'] == self.metadata.annotations['machineconfiguration.openshift.io/desiredConfig']
with:
  waiting: >-
    seen('Pod').filter(p, p.status.phase == 'Pending' && p.condition('PodScheduled').message.matches('unschedulable') && p.placement().obstacle ==
    'cordoned').filter(p, self in p.placement().nodes)
when: "!self.dependents('Machine').exists(m, m.metadata.deletionTimestamp)"
group: "${waiting ? 'in the way' : 'idle'}"
title: ${if size(members) > 1}${plural(size(members), 'node')} are${else}Node ${self.name} is${end} cordoned
summary: >-
  ${members.map(n, n.name)}: cordoned (unschedulable, SchedulingDisabled), though no update is at work there.
  ${if waiting}${plural(size(waiting), 'pod')} cannot be scheduled, such as ${waiting[0].namespace}/${waiting[0].name}:${end}
  ${waiting[0].condition('PodScheduled').message}
cause: A cordon from maintenance stays until someone lifts it.
evidence: [self.spec.unschedulable, "waiting[0].condition('PodScheduled')"]
variants:
- name: pods-wait
  when: waiting
  severity: error
affects: [waiting]
remedy:
- text: Uncordon it when the maintenance is over.
  command: oc adm uncordon ${members.map(n, n.name)}
