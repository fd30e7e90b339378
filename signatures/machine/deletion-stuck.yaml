version: 1
id: machine.deletion-stuck
about: A Machine stays in Deleting, held by a lifecycle hook, its drain or its provider.
layer: health
severity: error
priority: 20
each: Machine
where: age(self.metadata.deletionTimestamp) > '30m'
with:
  hooks: "[self.spec.lifecycleHooks.preDrain, self.spec.lifecycleHooks.preTerminate].flat()"
  blocked: self.status.conditions.filter(c, c.type in ['Drainable', 'Drained', 'Terminable'] && c.status == 'False')
  said: blocked.first().message.or(self.warnings().first().message).or(self.status.errorMessage)
  etcd: hooks.exists(h, h.name == 'EtcdQuorumOperator')
since: self.metadata.deletionTimestamp
title: Machine ${self.name} is stuck in Deleting
summary: >-
  ${self} has been Deleting for ${age(self.metadata.deletionTimestamp)}. ${abridge(said, 500)}
  ${?Lifecycle hooks: ${hooks.map(h, h.name + ' (owner ' + h.owner + ')').join(', ')}.}
cause: A Machine goes only after its node is drained and the provider has deleted its instance.
evidence: [blocked, "self.warnings().first()", hooks, self.metadata.deletionTimestamp]
variants:
- name: hook
  when: hooks && !self.is('Drained', 'False')
  title: The hook ${hooks[0].name} holds the deletion of ${self.name}
  cause: >-
    ${if etcd}The etcd operator keeps its hook until a replacement control plane Machine has joined and the old member is removed.${else}A lifecycle
    hook stops deletion until its owner removes it, and the owner has not.${end}
  remedy:
  - text: Add the replacement control plane Machine. Removing this hook by hand risks etcd's quorum.
    command: oc get machines.machine.openshift.io,controlplanemachineset -n ${self.namespace}
    if: etcd
  - text: Repair the hook's owner. If that is gone, remove the hook from spec.lifecycleHooks, which skips what it was to do.
    command: oc edit ${self}
    destructive: true
    if: "!etcd"
messages: [blocked, "self.warnings()"]
blames: ["etcd ? list('Machine', self.namespace).filter(m, m != self && m.metadata.labels['machine.openshift.io/cluster-api-machine-role'] == 'master') : null"]
affects: ["self.owner()"]
echoes: [self.name]
collect: ["list('Pod', self.namespace)"]
remedy:
- text: Read why the drain or the provider's deletion fails.
  command: oc logs -n ${self.namespace} deployment/machine-api-controllers -c machine-controller --tail=100
references:
- https://github.com/openshift/machine-api-operator/blob/951196122fe4f1115782da6c14660116905029c4/pkg/controller/machine/controller.go
