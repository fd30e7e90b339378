version: 1
id: workload.pod-stuck-creating
about: A scheduled pod has long waited for its sandbox, volumes or containers.
layer: health
severity: error
priority: 3
each: Pod
where: self.status.phase == 'Pending' && self.spec.nodeName && !self.metadata.deletionTimestamp
with:
  events: self.warnings().filter(e, e.reason != 'FailedScheduling' && age(e) < '1h')
  # The kubelet's periodic "Unable to attach or mount" only sums up the other events.
  complaints: >-
    events.filter(e, !e.message.matches('^Unable to (attach or )?mount')) + events.filter(e, e.message.matches('^Unable to (attach or )?mount'))
  complaint: complaints.first()
  sandbox: complaint.reason in ['FailedCreatePodSandBox', 'NetworkNotReady']
  volume: complaint.reason in ['FailedMount', 'FailedAttachVolume', 'FailedMapVolume']
  # After a reboot of its node, an old pod is created anew.
  began: flat([time(self), time(self.condition('PodScheduled')), time(self.condition('Ready'))]).sort().last()
  waited: age(began)
when: >-
  self.containers().all(c, c.state.waiting.reason in ['ContainerCreating', 'PodInitializing'] || c.state.terminated.reason == 'Completed') &&
  began.lasted(age(complaint) < '10m' && complaint ? '5m' : '15m')
group: >-
  ${sandbox ? 'sandbox ' + template(complaint.message.split(': ').last().replace(self.name, '')) :
    self.namespace + (complaint ? template(complaint.message) : self.workload().name)}
since: began
title: ${self.workload().name} ${if sandbox}gets no pod sandbox${else if volume}cannot mount a volume${else}is stuck in ContainerCreating${end}
summary: >-
  ${self}${? (and ${more(members, 'pod')})} has been in ContainerCreating on ${self.spec.nodeName} for ${waited}.
  ${if complaint}${complaint.reason}: ${abridge(complaint.message, 450)}${else}No event says why.${end}
evidence: [complaints, self.containers().first().state.waiting, self.status.phase]
messages: complaints
blames:
- "self.node().is('Ready', 'True') ? null : self.node()"
- >-
  sandbox ? ['openshift-ovn-kubernetes', 'openshift-sdn', 'openshift-multus'].map(n, seen('Pod', n).filter(p, p.spec.nodeName == self.spec.nodeName &&
  p.spec.hostNetwork)) : null
- >-
  volume ? flat(self.dependencies('PersistentVolumeClaim').map(c, c.dependencies('PersistentVolume').map(v,
    driverPods(v.spec.csi.driver, 'registrar')))).filter(p, p.spec.nodeName == self.spec.nodeName) : null
collect:
- if: "!complaint"
  missing: the kubelet's account of ${self.name}
  command: oc adm node-logs ${self.spec.nodeName} -u kubelet -u ${runtimeUnit}
remedy:
- text: Read the pod's events, and correct the volume, Secret or network that they name.
  command: oc describe ${self}
- text: If they say too little, read the node's journal.
  command: oc adm node-logs ${self.spec.nodeName} -u kubelet -u ${runtimeUnit}
