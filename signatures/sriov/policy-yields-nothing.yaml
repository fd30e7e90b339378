version: 1
id: sriov.policy-yields-nothing
about: An SR-IOV policy gives pods no virtual function, because it selects no node or NIC, or none is advertised or free.
severity: error
each: SriovNetworkNodePolicy.sriovnetwork.openshift.io
where: self.name != 'default' && self.spec.numVfs > 0
with:
  policy: self
  sriovResources: "[self.spec.resourceName]"
  nodes: seen('Node').filter(n, !self.spec.nodeSelector || self.spec.nodeSelector.selects(n))
  states: sriovStates.filter(s, nodes.exists(n, n.name == s.name))
  applied: sriovStates.filter(s, s.spec.interfaces.exists(i, i.vfGroups.exists(g, g.resourceName == self.spec.resourceName)))
  offering: seen('Node').filter(n, n.status.allocatable.exists(k, k.endsWith('/' + self.spec.resourceName) && quantity(n.status.allocatable[k]) > 0))
  nics: states.map(s, s.status.interfaces.map(i, i.name + ' (' + i.vendor + ':' + i.deviceID + ' at ' + i.pciAddress + ')')).flat().distinct()
  plugins: seen('Pod', self.namespace).filter(p, p.name.matches('^sriov-(device-plugin|network-config-daemon)-') && nodes.exists(n, n.name == p.spec.nodeName))
  complaints:
    logs: {pod: sriov-device-plugin-*|sriov-network-config-daemon-*}
    of: plugins
    match: ['(?P<why>error creating new device.{0,200}|no devices in device pool.{0,100})', '(?P<why>(?i:unsupported (?:device|model)).{0,120})']
  line: seen(complaints).filter(h, !applied == h.log.pod.contains('daemon')).first()
  settling: states.filter(s, s.status.syncStatus == 'InProgress')
  short: sriovWaiters.filter(p, p.condition('PodScheduled').message.matches('Insufficient \\S+/' + self.spec.resourceName + '\\b') && p.lasted('10m'))
  advice: "!nodes ? 'Correct spec.nodeSelector or label the nodes.' : !applied ? 'Make spec.nicSelector fit a NIC of the node state.' : offering ? 'Free a VF, or raise spec.numVfs.' : 'Make deviceType, isRdma and linkType fit the NIC.'"
  used: >-
    sum(seen('Pod').filter(p, p.status.phase == 'Running').map(p, p.spec.containers.map(c, c.resources.requests.filter(k,
    k.endsWith('/' + self.spec.resourceName)).map(k, quantity(c.resources.requests[k])))).flat())
  offered: sum(offering.map(n, n.status.allocatable.filter(k, k.endsWith('/' + self.spec.resourceName)).map(k, quantity(n.status.allocatable[k]))).flat())
when: >-
  seen('Node') && (offering ? short && used >= offered : (nodes ? states || sriovStates : listed('Node') && (sriovWaiters || !applied)) &&
  (settling ? sriovWaiters && self.lasted('2h') : self.lasted('15m')))
title: No node advertises the SR-IOV resource ${self.spec.resourceName}
summary: >-
  ${self} ${if offering}gives ${offered} of ${self.spec.resourceName}, all in use${else}leaves no ${self.spec.resourceName} allocatable on any node${end}.${?
  ${sriovWaiters.take(2)} waits for it.}${? Still InProgress: ${settling.take(3).map(s, s.name)}.}${? ${line.log.pod} logs: ${line.why}}
cause: >-
  The virtual functions are configured, but the device plugin does not run or finds none that fits deviceType ${self.spec.deviceType.or('netdevice')}${if self.spec.isRdma} with isRdma${end}.
evidence: [line, self.spec.nicSelector, self.spec.nodeSelector]
explains: [workload.unschedulable, virt.no-node-offers]
affects: sriovWaiters
blames: plugins.filter(p, !p.is('Ready', 'True'))
remedy: [{do: editSriovPolicy}, {do: verifySriov}]
variants:
- name: exhausted
  when: offering
  title: All virtual functions of ${self.spec.resourceName} are in use
  cause: Each attachment takes one, and numVfs is ${self.spec.numVfs} for each NIC.
- name: unused
  when: "!nodes && !sriovWaiters"
  severity: warning
  title: The nodeSelector of SR-IOV policy ${self.name} matches no node
  cause: No node has all of ${self.spec.nodeSelector.map(k, k + '=' + self.spec.nodeSelector[k])}.
- name: no-node
  when: "!nodes"
  title: The nodeSelector of SR-IOV policy ${self.name} matches no node
  cause: No node has all of ${self.spec.nodeSelector.map(k, k + '=' + self.spec.nodeSelector[k])}.
- name: no-daemon
  when: "!states"
  title: The nodes of SR-IOV policy ${self.name} have no config daemon
  cause: They have no node state. The daemon runs only on nodes that the SriovOperatorConfig's configDaemonNodeSelector matches.
  remedy: [{text: Widen spec.configDaemonNodeSelector. The nodes may then drain and reboot., command: 'oc edit sriovoperatorconfig default -n ${self.namespace}', destructive: true}, {do: verifySriov}]
- name: no-nic
  when: "!applied"
  title: The nicSelector of SR-IOV policy ${self.name} matches no NIC
  cause: >-
    It asks for ${[self.spec.nicSelector.pfNames, self.spec.nicSelector.rootDevices, self.spec.nicSelector.vendor, self.spec.nicSelector.deviceID].flat()}, and the nodes report
    ${if nics}${nics.take(6)}${else}no SR-IOV NIC${end}. A model that the supported-nic-ids ConfigMap lacks is not reported, and a policy of higher priority may hold the NIC.
