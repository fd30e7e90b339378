version: 1
id: hypershift.cluster-unwell
about: A hosted cluster or its control plane is unavailable or degraded; the condition that comes first in start-up order says why.
layer: health
severity: error
each: [HostedCluster.hypershift.openshift.io, HostedControlPlane.hypershift.openshift.io]
where: "!self.metadata.deletionTimestamp"
with:
  up: self.is('Available', 'True')
  # The guest's operators wait for workers, which a cluster need not have.
  workerless: hostedPools && hostedPools.all(p, !p.spec.replicas && !p.spec.autoScaling)
  installed: self.status.version.history.exists(h, h.state == 'Completed') || self.status.versionStatus.history.exists(h, h.state == 'Completed')
  failing: >-
    ['ReconciliationSucceeded', 'InfrastructureReady', 'EtcdAvailable', 'UnmanagedEtcdAvailable', 'KubeAPIServerAvailable', 'ExternalDNSReachable', 'AWSEndpointServiceAvailable',
    'AWSEndpointAvailable', 'AWSDefaultSecurityGroupCreated', 'Available', 'Degraded', 'IgnitionEndpointAvailable', 'ConfigOperatorReconciliationSucceeded', 'ClusterVersionReleaseAccepted',
    'DataPlaneConnectionAvailable', 'ControlPlaneConnectionAvailable', 'ClusterVersionSucceeding', 'ClusterVersionFailing', 'ClusterVersionAvailable'].map(t,
    self.condition(t)).flat().filter(c, c.status == (c.type in ['Degraded', 'ClusterVersionFailing'] ? 'True' : 'False') && !c.message.contains('has been modified') &&
    !(workerless && c.type.matches('^ClusterVersion|Connection|^Degraded')) &&
    c.lasted(c.message.matches('(?i)fail|error|denied|invalid') ? '10m' : installed || age(self) > '2h' ? '10m' : c.type.matches('^ClusterVersion|Connection') ? '45m' : '20m'))
  worst: failing.first()
  others: failing.filter(c, c.message && c.message != worst.message).take(2).map(c, c.type + '=' + c.status + ' (' + clip(c.message, 140) + ')')
  guest: worst.type.matches('^ClusterVersion|Connection')
  logged: seen(seen(self.loggedAbout()), seen(logErrors(seen('Pod', hostedNamespace).filter(p, p.name.startsWith('control-plane-operator-')))))
  named: hostedWorkloads.filter(w, failing.exists(c, c.message.contains(w.name + ' deployment')))
  planes: "self.kind == 'HostedCluster' ? hostedPlane : []"
# The control plane's conditions are copied to its HostedCluster, which speaks for both.
when: worst && !(self.kind == 'HostedControlPlane' && hostedCluster.condition(worst.type).status == worst.status)
since: worst
title: ${self.kind} ${self.name} ${if up}reports ${worst.type}=${worst.status}${else}is not available (${worst.type}=${worst.status})${end}
summary: >-
  ${self} reports ${worst.type}=${worst.status}${? (${worst.reason})}${?: ${abridge(worst.message, 380)}}.${? Also ${others}.}${if hostedPaused} It is paused by spec.pausedUntil.${end}${? Its operator logs: ${abridge(logged.first().gist, 260)}}
cause: >-
  ${if guest}This comes from inside the hosted cluster, whose operators need workers that can reach the control plane, and DNS for their routes.${else if worst.type == 'InfrastructureReady'}The
  API server's load balancer or a route has no address. The management cluster must provide what spec.services asks for.${else}The control plane starts in order: its
  endpoints, etcd, the API server, then the rest.${end}
evidence: [failing, logged.first()]
messages: [failing, logged]
blames:
- "worst.type == 'InfrastructureReady' ? seen('Service', hostedNamespace).filter(s, s.spec.type == 'LoadBalancer') + seen('Route', hostedNamespace) : []"
- "guest || up && !named ? hostedPools : []"
- "up ? [] : hostedWorkloads.filter(w, w.name == 'etcd')"
- named
- planes
- self.servedBy()
- "guest ? hostedWorkloads.filter(w, w.name.matches('konnectivity|cluster-version|network|ingress')) : hostedWorkloads"
remedy:
- {text: Look at the control plane's pods., command: 'oc get pods,pvc,svc,routes -n ${hostedNamespace}', if: '!guest'}
- {text: Look at the guest's nodes and operators., command: 'oc --kubeconfig GUEST_KUBECONFIG get nodes,clusteroperators', if: guest}
- text: Make any change in the HostedCluster, since the operator reverts edits in ${hostedNamespace}. Never delete that namespace or etcd's claims, which hold the cluster's state.
- do: verifyHosted
