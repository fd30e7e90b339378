version: 1
id: storage.multi-attach
about: A pod waits for a single-node volume that is still attached to another node.
layer: health
severity: error
priority: 35
each: Pod
where: self.status.phase == 'Pending' && self.spec.nodeName && !self.metadata.deletionTimestamp
with:
  clash:
    text: self.warnings().filter(e, e.reason == 'FailedAttachVolume').take(1)
    match: '(?:Multi-Attach error|Waiting for detach) for volume "(?P<volume>[^"]+)"'
  claim: >-
    self.dependencies('PersistentVolumeClaim').filter(c, c.spec.volumeName == clash.volume).first()
  holders: claim.dependents('Pod').filter(p, p.spec.nodeName && p.spec.nodeName != self.spec.nodeName && p.status.phase in ['Running', 'Pending', 'Unknown'])
  attachments: >-
    having('VolumeAttachment', 'spec.source.persistentVolumeName', clash.volume).filter(a, a.spec.nodeName != self.spec.nodeName)
  nodes: distinct(flat([holders.map(p, p.spec.nodeName), attachments.map(a, a.spec.nodeName)]))
  sibling: holders.filter(p, p.workload() == self.workload() && !p.metadata.deletionTimestamp).first()
# The controller forces a detach after six minutes.
when: clash && self.lasted('7m') && self.containers().all(c, c.state.waiting.reason in ['ContainerCreating', 'PodInitializing'])
group: ${clash.volume}
since: self
title: The volume of ${self.workload().name} is attached to another node
summary: >-
  ${self} on ${self.spec.nodeName} has waited ${age(self)} for ${if claim}claim ${claim.name}${else}its volume${end}: ${clip(clash.text, 260)}
  ${if nodes}| It is held on ${nodes.join(', ')}${? by ${holders.first().name}}.${end}
cause: >-
  A ReadWriteOnce volume attaches to one node at a time. ${if sibling}Several replicas, or a RollingUpdate that starts the new pod first, cannot share
  it.${else}The old node has not let go of it.${end}
evidence: [attachments.first().spec.nodeName, claim.spec.accessModes]
explains: [workload.pod-stuck-creating, class.*]
blames:
- nodes.map(n, get('Node', n).or(null)).filter(n, n && !n.is('Ready', 'True'))
- holders.filter(p, p.metadata.deletionTimestamp)
- attachments
remedy:
- text: Run one replica, and stop the old pod before the new one starts. For more replicas, use a ReadWriteMany claim.
  if: sibling && self.workload().kind == 'Deployment'
  command: oc patch ${self.workload()} -p '{"spec":{"replicas":1,"strategy":{"type":"Recreate","rollingUpdate":null}}}'
  destructive: true
- text: Find the node that holds the volume, and stop the pod that uses it there.
  command: oc get volumeattachment | grep ${clash.volume}
- text: Only if that node is powered off, mark it out of service, which detaches its volumes.
  if: nodes && !sibling
  command: oc adm taint node ${nodes.first()} node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
  destructive: true
