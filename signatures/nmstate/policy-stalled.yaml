version: 1
id: nmstate.policy-stalled
about: A network policy selects no node, or its rollout has stopped without an error.
layer: health
severity: error
each: NodeNetworkConfigurationPolicy.nmstate.io
where: "!self.is('Degraded', 'True') && !self.metadata.deletionTimestamp"
with:
  policy: self
  unmatched: self.status.conditions.filter(c, c.reason == 'NoMatchingNode').first()
  enactments: seen(self.dependencies('NodeNetworkConfigurationEnactment.nmstate.io'))
  busy: enactments.filter(e, e.is('Progressing', 'True'))
  waiting: enactments.filter(e, e.is('Pending', 'True'))
  moved: enactments.exists(e, e.status.conditions.exists(c, c.status == 'True' && c.type != 'Pending' && age(c) < '20m'))
  handlers: seen(self.servedBy().map(d, seen(d.pods())).flat())
  unserved: "handlers && self.spec.nodeSelector ? seen('Node').filter(n, self.spec.nodeSelector.selects(n) && !handlers.exists(p, p.spec.nodeName == n.name)) : []"
  logged: seen(logErrors(handlers)).first()
  began: time(self.condition('Progressing')).or(time(self.condition('Available'))).or(time(self))
when: unmatched || !self.is('Available', 'True') && !moved && began.lasted('20m')
since: began
title: The rollout of network policy ${self.name} has stopped
summary: >-
  ${self} is not applied${?: ${unmatched.message.or(self.condition('Progressing').message)}}.${? Still in progress: ${busy.take(3).map(e, e.name)}.}${?
  ${plural(size(waiting), 'node')} wait: ${waiting.first().condition('Pending').message}.}${? A handler logs: ${abridge(logged.gist, 240)}}
cause: A node's handler is down or absent${? (none runs on ${unserved.take(4).map(n, n.name)})}, or the change has cut the node off before it could report.
evidence: [unmatched, "self.condition('Progressing')", logged]
messages: logged
explains: object.failing-condition
blames: ["unmatched ? [] : self.servedBy()", "busy.map(e, e.owner())"]
remedy:
- text: Check that a handler runs on each selected node; the NMState resource's nodeSelector and tolerations place them. Use the console of a node that is cut off.
  command: oc get pods -A -l component=kubernetes-nmstate-handler -o wide
- do: verifyEnacted
variants:
- name: no-node
  when: unmatched
  severity: warning
  title: The nodeSelector of network policy ${self.name} matches no node
  cause: No node has all of ${self.spec.nodeSelector.map(k, k + '=' + self.spec.nodeSelector[k])}.
  remedy: [{text: Correct spec.nodeSelector or label the nodes. Their network then changes at once., command: 'oc edit ${self}'}, {do: verifyEnacted}]
- name: slot-held
  when: waiting && !busy && self.status.unavailableNodeCount
  title: Network policy ${self.name} waits for a maxUnavailable slot that no node holds
  cause: status.unavailableNodeCount is ${self.status.unavailableNodeCount} though no node is applying it. A handler that restarts during a change leaves it so.
  remedy: [{text: 'Save the policy, delete it and create it again. Deleting it leaves the nodes as they are.', command: 'oc get ${self} -o yaml'}, {do: verifyEnacted}]
