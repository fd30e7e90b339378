version: 1
id: hypershift.deletion-stuck
about: A hosted cluster cannot finish its teardown.
severity: error
each: HostedCluster.hypershift.openshift.io
where: self.metadata.deletionTimestamp
with:
  refusals: >-
    ([self] + hostedPlane).map(o, o.status.conditions.filter(c, c.status == 'False' &&
    c.type.matches('^Valid(OIDC|AWSIdentity)|^PlatformCredentialsFound|^CloudResourcesDestroyed|SecurityGroupDeleted'))).flat()
  machines: seen('Machine.cluster.x-k8s.io', hostedNamespace)
  said: (refusals + machines.map(m, m.status.conditions.filter(c, c.status == 'False' && c.message.matches('(?i)fail|error|cannot'))).flat()).map(c, c.type + ' (' + abridge(c.message, 260) + ')').distinct()
  logged: seen(seen(logErrors(seen('Pod', hostedNamespace).filter(p, p.name.matches('^(capi-provider|control-plane-operator|hosted-cluster-config-operator)-')))), seen(self.loggedAbout())).first()
  abandoned: self.metadata.finalizers == ['openshift.io/destroy-cluster']
when: self.metadata.deletionTimestamp.lasted('30m')
since: self.metadata.deletionTimestamp
title: HostedCluster ${self.name} is stuck in deletion
summary: >-
  ${self} has been deleting for ${age(self.metadata.deletionTimestamp)}, held by the finalizer ${self.metadata.finalizers}.${? It reports ${said.take(2)}.}${?
  Machines left: ${machines.take(3).map(m, m.name)}.}${? ${logged.log.pod} logs: ${abridge(logged.gist, 240)}}
cause: >-
  ${if abandoned}The destroy command sets this finalizer and removes it at its end, so it was interrupted.${else}The control plane first removes the guest's load balancers,
  volumes and machines, for which it needs its cloud credentials and a working guest API.${end}
evidence: [refusals, logged, self.metadata.finalizers]
explains: [object.stuck-deletion, object.namespace-terminating, object.failing-condition, hypershift.pool-unwell, hypershift.cluster-unwell]
affects: [hostedPlane, hostedPools, machines, "seen('Cluster.cluster.x-k8s.io', hostedNamespace)", "ref('Namespace', hostedNamespace)"]
remedy:
- {text: Run hcp destroy cluster again and let it finish., if: abandoned, destructive: true}
- {text: Restore the credentials or remove the resource that it names. Removing a finalizer instead leaves machines and cloud resources behind., if: '!abandoned'}
- {text: Verify that it is gone., command: 'oc get ${self}'}
