version: 1
id: hypershift.pool-unwell
about: A node pool lacks nodes or cannot update them, because its machines are not made, find no host, do not join or do not drain.
layer: health
severity: error
each: NodePool.hypershift.openshift.io
where: "!self.metadata.deletionTimestamp"
with:
  updating: self.status.conditions.filter(c, c.type.startsWith('Updating') && c.status == 'True').first()
  failing: >-
    ['IgnitionEndpointAvailable', 'AWSSecurityGroupAvailable', 'AllMachinesReady', 'ReachedIgnitionEndpoint', 'AllNodesHealthy', 'Ready'].map(t, self.condition(t)).flat().filter(c,
    c.status == 'False' && !(c.type == 'ReachedIgnitionEndpoint' && self.is('Ready', 'True')) && c.lasted((c.reason + c.message).matches('(?i)fail|error|NoSuitableAgents') ? '10m' : updating ? '90m' : '30m')) +
    self.status.conditions.filter(c, c.reason == 'InplaceUpgradeFailed' || c.type.endsWith('/Degraded') && c.status == 'True')
  worst: failing.first()
  machines: poolMachines.filter(m, m.status.phase != 'Running' || m.is('NodeHealthy', 'False'))
  instances: >-
    machines.map(m, m.spec.infrastructureRef.kind.or('AWSMachine') == 'AgentMachine' ? get('AgentMachine.capi-provider.agent-install.openshift.io', m.namespace, m.spec.infrastructureRef.name).or(null) :
    [get('AWSMachine.infrastructure.cluster.x-k8s.io', m.namespace, m.spec.infrastructureRef.name).or(null), get('AzureMachine.infrastructure.cluster.x-k8s.io', m.namespace, m.spec.infrastructureRef.name).or(null),
    get('KubevirtMachine.infrastructure.cluster.x-k8s.io', m.namespace, m.spec.infrastructureRef.name).or(null)]).flat()
  parts: instances + machines
  said: >-
    [parts.map(m, m.status.failureMessage), parts.map(m, m.status.conditions.filter(c, c.status == 'False' && !c.message.matches('^\\d+ of \\d+ completed$')).map(c, c.message.or(c.reason))),
    parts.warnings().map(e, e.message)].flat().filter(t, t).distinct()
  telling: (said.filter(t, t.matches('(?i)fail|error|cannot|denied|exceed|insufficient|NoSuitable')) + said).distinct().take(2)
  words: failing.map(c, c.reason + ' ' + c.message).join(' ') + telling.join(' ')
  logged: seen(seen(logErrors(seen('Pod', hostedNamespace).filter(p, p.name.matches('^(capi-provider|cluster-api|ignition-server|machine-approver)-')))), seen(self.loggedAbout()))
  undrained: machines.filter(m, m.is('DrainingSucceeded', 'False') && m.condition('DrainingSucceeded').lasted('30m')).first()
  guests: seen(seen('VirtualMachineInstance.kubevirt.io', hostedNamespace), seen('VirtualMachine.kubevirt.io', hostedNamespace)).filter(v, v.name.startsWith(self.name + '-'))
  orphan: "!hostedCluster && seen('HostedCluster.hypershift.openshift.io', self.namespace) && listed('HostedCluster.hypershift.openshift.io', self.namespace) && self.lasted('15m')"
when: "(worst || undrained || orphan) && (self.spec.replicas || self.spec.autoScaling.min || machines && self.spec.autoScaling || undrained)"
since: worst
title: NodePool ${self.name} has ${self.status.replicas.or(0)} of ${self.spec.replicas.or(self.spec.autoScaling.min)} nodes${? (${worst.reason})}
summary: >-
  ${self}${? reports ${worst.type}=${worst.status}}${?: ${abridge(worst.message, 280)}}.${if hostedPaused} It is paused by spec.pausedUntil.${end}${? Its machines say: ${abridge(telling.join('; '), 320)}.}${? ${logged.first().log.pod} logs: ${abridge(logged.first().gist, 240)}}
cause: The provider must make each machine, which then fetches its configuration from the ignition server and joins the hosted cluster.
evidence: [failing, logged.first()]
messages: [telling, failing, logged]
explains: [object.failing-condition, object.failed-phase, object.failing-state, object.stuck-deletion]
affects: [parts, "machines.map(m, m.owner())", "seen('MachineDeployment.cluster.x-k8s.io', hostedNamespace).filter(d, d.name == self.name)"]
blames:
- "hostedCluster.is('Available', 'True') ? [] : hostedCluster"
- guests
- hostedWorkloads.filter(w, w.name.matches('^(capi-provider|cluster-api|ignition-server|machine-approver)'))
- "instances.map(i, get('Agent.agent-install.openshift.io', i.status.agentRef.namespace.or(''), i.status.agentRef.name.or('')).or(null))"
- self.servedBy()
remedy:
- {text: Read the machines' conditions., command: 'oc describe machines.cluster.x-k8s.io -n ${hostedNamespace}'}
- {text: 'Correct the quota or resource that they name, or else spec.platform, a change of which replaces the nodes of the pool.', command: 'oc edit ${self}', destructive: true}
- do: verifyHosted
variants:
- name: no-cluster
  when: orphan
  title: NodePool ${self.name} names HostedCluster ${self.spec.clusterName}, which does not exist
  cause: spec.clusterName must name a HostedCluster in ${self.namespace}, and cannot be changed.
  remedy: [{text: Create the pool again with the right name.}, {do: verifyHosted}]
- name: drain
  when: undrained
  title: Machine ${undrained.name} of NodePool ${self.name} cannot be drained
  summary: "${undrained} has been draining for ${age(undrained.condition('DrainingSucceeded'))}${?: ${abridge(undrained.condition('DrainingSucceeded').message, 400)}}"
  cause: A pod in the hosted cluster cannot be evicted, most often for its disruption budget.
  remedy:
  - {text: Ease the budget in the hosted cluster., command: oc --kubeconfig GUEST_KUBECONFIG get pdb -A}
  - {text: 'Or set spec.nodeDrainTimeout, after which such pods are killed with their node.', command: 'oc edit ${self}', destructive: true}
  - do: verifyHosted
- name: no-agent
  when: words.contains('NoSuitableAgents')
  title: NodePool ${self.name} finds no suitable agent
  cause: >-
    An Agent must be in namespace ${hostedCluster.spec.platform.agent.agentNamespace.or('agentNamespace')}, approved, validated, unbound, and fit the pool's agentLabelSelector${?
    (${self.spec.platform.agent.agentLabelSelector.matchLabels.map(k, k + '=' + self.spec.platform.agent.agentLabelSelector.matchLabels[k])})}.${? Not approved:
    ${seen('Agent.agent-install.openshift.io').filter(a, !a.spec.approved).take(3).map(a, a.name)}.}
  remedy: [{text: 'Approve or label agents, or boot more hosts. An agent that is taken has its disk overwritten.', command: oc get agents -A --show-labels, destructive: true}, {do: verifyHosted}]
- name: no-ignition
  when: worst.type == 'ReachedIgnitionEndpoint'
  title: The machines of NodePool ${self.name} never reach the ignition server
  cause: They run, but DNS, a firewall, a proxy or a missing route keeps them from ${hostedCluster.status.ignitionEndpoint.or('the ignition endpoint')}.
  remedy: [{text: "Read a machine's console log, and open the path from its network to that endpoint."}, {do: verifyHosted}]
