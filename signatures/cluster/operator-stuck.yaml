version: 1
id: cluster.operator-stuck
about: A ClusterOperator has been progressing for far too long, or an update has long waited for it.
layer: health
severity: error
priority: -10
each: ClusterOperator
where: "!self.is('Degraded', 'True') && !self.is('Available', 'False')"
with:
  progress: "self.is('Progressing', 'True') ? self.condition('Progressing') : null"
  version: get('ClusterVersion', 'version').or(null)
  update: "version.status.history[0].state == 'Partial' ? version.status.history[0] : null"
  runs: self.status.versions.filter(v, v.name == 'operator').first().version
  waiting: >-
    update && runs != update.version ? version.status.conditions.filter(c, c.type in ['Progressing', 'Failing'] &&
      c.message.matches('(?:waiting on|[Cc]luster operators?|still updating:) (?:[a-z-]+, )*' + self.name + '(?:$|[ ,:])')).first() : null
  # These roll through every node.
  patience: "self.name in ['machine-config', 'network', 'dns'] ? duration('150m') : duration('1h')"
  # An operator that has not begun gives no time of its own, so the others must have long been still.
  idle: >-
    age(update.startedTime) > '3h' && !list('ClusterOperator').exists(o, time(o.condition('Progressing')) && age(o.condition('Progressing')) < '1h')
  pools: "self.name == 'machine-config' ? seen('MachineConfigPool').filter(p, p.is('Updating', 'True')) : []"
  rolling: pools && seen('Node').exists(n, time(n.condition('Ready')) && age(n.condition('Ready')) < '45m')
when: "(progress ? age(progress) > patience && (!update || age(update.startedTime.or(progress)) > patience) : waiting && idle) && !rolling"
since: progress.or(update.startedTime)
title: The update to ${update.version} is stuck on operator ${self.name}
summary: >-
  ${self} ${if runs}reports version ${runs}${else}reports no version${end} and
  ${if progress}has been Progressing for${else}has not begun to update after${end} ${age(progress.or(update.startedTime))}.
  ${abridge(progress.message, 500)} ${?The ClusterVersion says: ${clip(waiting.message, 200)}}
evidence: [progress, waiting]
variants:
- name: no-update
  when: "!waiting"
  severity: warning
  title: Cluster operator ${self.name} does not finish progressing
messages: [progress]
collect:
- self.pods()
remedy:
- text: Collect the operator's operands and logs, and find the rollout that it waits for.
  command: oc adm inspect clusteroperator/${self.name}
references:
- https://github.com/openshift/cluster-version-operator/blob/6e719331fb5863141397f35b1f47bed42148a6dd/pkg/cvo/status.go
