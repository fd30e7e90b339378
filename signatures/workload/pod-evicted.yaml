version: 1
id: workload.pod-evicted
about: The kubelet has lately evicted or refused pods.
layer: health
severity: warning
priority: 2
each: Pod
where: >-
  self.status.phase == 'Failed' && !self.metadata.deletionTimestamp &&
  self.status.reason.matches('^(Evicted|OutOf.+|UnexpectedAdmissionError|TopologyAffinityError|SMTAlignmentError|SysctlForbidden)$')
with:
  latest: >-
    flat([time(self), self.status.conditions.map(c, time(c)), self.containers().map(c, time(c.state.terminated))]).sort().last()
  ownLimit: self.status.message.matches('exceeds the (total )?limit|exceeded its local ephemeral')
  served: self.owner() && self.workload().status.readyReplicas.or(self.workload().status.numberReady) >= self.workload().spec.replicas.or(self.workload().status.desiredNumberScheduled).or(1)
  # Failed pods pile up in thousands, so a sample must do.
  repeats: seen(self.workload().pods()).take(40).filter(p, p.status.reason == self.status.reason && age(p) < '6h').size()
recovered: age(latest) > '1h' && (served || age(latest) > '24h')
group: "${ownLimit || self.status.reason != 'Evicted' ? self.workload() : self.spec.nodeName} ${self.status.reason}"
title: ${self.workload().name} was ${if self.status.reason == 'Evicted'}evicted from${else}refused by${end} ${self.spec.nodeName.or('its node')}
summary: "${self}${? (and ${more(members, 'pod')})} ended as ${self.status.reason} ${age(latest)} ago: ${abridge(self.status.message, 400)}"
cause: >-
  ${if ownLimit}The pod wrote more to its local storage than its own limit allows.${else if self.status.reason == 'Evicted'}The node ran short of that
  resource, and the kubelet evicted pods to free it.${else}The pod was bound to a node that cannot give it what it asks for.${end}
variants:
- name: over-and-over
  when: age(latest) < '1h' && (repeats >= 3 || self.owner() && self.workload().status && !served)
  severity: error
- name: replaced
  when: served
  severity: info
evidence: [self.status.message, self.status.reason]
blames: "ownLimit ? null : [self.node(), self.host()]"
remedy:
- text: Correct the pod's requests and limits, or free the resource on the node.
  command: oc describe node ${self.spec.nodeName}
- text: Then clear away the failed pods, with their logs.
  command: oc delete pods -n ${self.namespace} --field-selector status.phase=Failed
  destructive: true
