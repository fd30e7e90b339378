version: 1
id: hypershift.spec-refused
about: HyperShift refuses the release, credentials, key or configuration of a hosted cluster or node pool.
severity: error
each: [HostedCluster.hypershift.openshift.io, NodePool.hypershift.openshift.io]
where: "!self.metadata.deletionTimestamp"
with:
  refusals: >-
    self.status.conditions.filter(c, c.type == 'ClusterNetworkCIDRConflict' ? c.status == 'True' : c.status == 'False' &&
    (c.type.matches('Valid[A-Z]|^Supported|^PlatformCredentialsFound$') || c.reason == 'ValidationFailed')).filter(c,
    !c.message.matches('(?i)not configured|(?:not yet|to be) (?:generated|available)|Unable to get status data|expected \\d+ core ignition') && c.lasted('10m'))
  refusal: refusals.first()
  pool: self.kind == 'NodePool'
when: refusal
since: refusal
title: HyperShift refuses the configuration of ${self.kind} ${self.name}
summary: "${self} reports ${refusal.type}=${refusal.status}${? (${refusal.reason})}${?: ${abridge(refusal.message, 450)}}.${? Also ${refusals[1].type}: ${abridge(refusals[1].message, 160)}}"
cause: The operator does not go on until the setting, or the Secret or ConfigMap that it names in ${self.namespace}, is corrected.
evidence: refusals
explains: [hypershift.cluster-unwell, hypershift.pool-unwell, object.failing-condition]
affects: "pool || refusal.type.matches('MTU|IDP|RBAC') ? [] : [hostedPlane, hostedPools.filter(p, !self.is('Available', 'True') || refusal.type.matches('Identity|Credentials'))]"
blames: "pool && (hostedCluster.is('Available', 'False') || hostedCluster.is(refusal.type, 'False')) ? hostedCluster : refusal.type == 'ValidGeneratedPayload' ? hostedWorkloads.filter(w, w.name == 'ignition-server') : null"
remedy:
- text: Correct what the message names.${if pool} A change of a pool's release, configuration or platform replaces or reboots its nodes.${end}
  command: oc edit ${self}
  destructive: true
  if: pool
- {text: 'Correct what the message names. Networks, services and etcd storage cannot be changed, and take a new HostedCluster.', command: 'oc edit ${self}', if: '!pool'}
- do: verifyHosted
variants:
- name: advice
  when: refusals.all(c, c.type.matches('MTU|RBAC|CIDRConflict'))
  severity: warning
  title: ${self.kind} ${self.name} reports ${refusal.type}=${refusal.status}
  cause: The cluster runs, but its network may be slow, partly unreachable or less isolated.
- name: release
  when: refusal.type.matches('Release|Version')
  title: HyperShift refuses the release of ${self.kind} ${self.name}
  cause: >-
    ${self.spec.release.image.or('The image')} must be readable with the cluster's pull secret and mirrors, and of a version that this operator supports. A pool may not be newer than its control plane.
- name: cloud-access
  when: refusal.type.matches('OIDC|Identity|Credentials|KMS')
  title: HostedCluster ${self.name} cannot use its cloud ${if refusal.type.contains('KMS')}encryption key${else}identity or credentials${end}
  cause: The OIDC documents and provider, a role's trust policy, a key or a credentials Secret is missing or wrong, so its controllers cannot act in the cloud.
  remedy:
  - text: Restore what the message names in the cloud account or in ${self.namespace}. Never replace an encryption key that etcd's data was written with.
  - do: verifyHosted
