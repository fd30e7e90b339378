version: 1
id: nmstate.enactment-fails
about: A node cannot apply a network policy, or rolls it back because it loses its gateway, DNS or the API.
severity: error
each: NodeNetworkConfigurationEnactment.nmstate.io
where: self.is('Failing', 'True')
with:
  policy: ref('NodeNetworkConfigurationPolicy.nmstate.io', self.metadata.labels['nmstate.io/policy'].or(self.name.extract('[^.]+$')))
  nodeName: self.metadata.labels['nmstate.io/node'].or(self.name.replace('.' + policy.name, ''))
  words: self.condition('Failing').message.or('')
  # The error follows pages of debug output and of the node's state.
  failure: >-
    words.extractAll('(?:Nmstate\\w*Error|VerificationError|InvalidArgument|DependencyError|PluginFailure|NotSupportedError): [^\\n]+').last().or(words.extract('([^\\s:][^\\n]*?)\\s*$'))
  probe: words.extract("probe '([\\w-]+)'").or(words.extract('default gw'))
  state: get('NodeNetworkState.nmstate.io', nodeName).or(null).status.currentState
  wanted: self.status.desiredState.interfaces.or(policy.spec.desiredState.interfaces).filter(i, i.state != 'absent')
  ports: wanted.map(i, [i.bridge.port.map(p, p.name), i['link-aggregation'].port, i['link-aggregation'].slaves]).flat()
  uplinks: state.routes.running.filter(r, r.destination in ['0.0.0.0/0', '::/0']).map(r, r['next-hop-interface'])
  taken: ports.filter(p, p in uplinks || state.interfaces.exists(i, i.name in uplinks && i.bridge.port.exists(q, q.name == p)))
  absent: >-
    !state.interfaces ? [] : (ports + wanted.map(i, [i.vlan['base-iface'], i.type == 'ethernet' ? i.name : null]).flat()).distinct().filter(p,
    !state.interfaces.exists(i, i.name == p) && !wanted.exists(i, i.name == p && i.type != 'ethernet') && words.contains(p))
  made: wanted.filter(i, i.type == 'linux-bridge').map(i, i.name)
when: "!(self.status.policyGeneration && self.status.policyGeneration < policy.metadata.generation && policy.is('Progressing', 'True'))"
subject: policy
since: self.condition('Failing')
title: Network policy ${policy.name} cannot be applied on ${nodeName}
summary: "${self} failed${? its ${probe} probe}: ${abridge(failure, 420)}.${? The policy reports: ${policy.condition('Degraded').message}.}"
cause: NMState or NetworkManager refuses the desired state. The node keeps its earlier one, and nodes that had not begun abort.
evidence: self.condition('Failing')
explains: [object.failing-condition, network.attachment-failing, workload.pod-stuck-creating]
affects: "made ? seen('Pod').filter(p, p.status.phase == 'Pending').filter(p, p.warnings().exists(e, made.exists(b, e.message.contains('\"' + b + '\"')))) : []"
remedy:
- text: Correct spec.desiredState, and try it on one node by nodeSelector. Deleting a policy undoes nothing; to remove an interface, set its state to absent.
  command: oc edit ${policy}
- do: verifyEnacted
variants:
- name: uplink-taken
  when: taken && probe
  title: Network policy ${policy.name} takes ${taken}, which carries the default route of ${nodeName}
  cause: A port of a bridge or bond loses its addresses and routes. The node lost its default gateway, so the change was rolled back.
  remedy:
  - text: Use a secondary interface as the port. With OVN-Kubernetes, leave br-ex and its port alone and map a localnet network to br-ex.
    command: oc edit ${policy}
  - text: Only with console access to the node, move the address, routes and MAC of ${taken} onto the new interface instead. A mistake cuts the node off.
    destructive: true
  - do: verifyEnacted
- name: no-interface
  when: absent && !probe
  title: Network policy ${policy.name} uses ${absent}, which ${nodeName} does not have
  cause: Interface names differ between machines. This node has ${state.interfaces.filter(i, i.type in ['ethernet', 'bond']).take(8).map(i, i.name)}.
  remedy: [{text: 'Correct the name, or give each sort of node its own policy by nodeSelector.', command: 'oc edit ${policy}'}, {do: verifyEnacted}]
- name: rolled-back
  when: probe
  title: Network policy ${policy.name} is rolled back because ${nodeName} loses ${if probe == 'dns'}DNS${else if probe.matches('ping|gw')}its default gateway${else}the API server${end}
  cause: >-
    After a change the handler must reach the default gateway, the name servers and the API server. Either the policy breaks that path,
    or the probe is blocked here anyway.${if probe == 'dns'} The DNS probe looks up root-servers.net, unless the NMState resource's probeConfiguration names another host.${end}
- name: not-kept
  when: failure.contains('Verification')
  title: ${nodeName} does not keep what network policy ${policy.name} sets
  cause: The state read back differs from the desired one. The driver may not support the value, DHCP may not answer, or something else manages the interface.
