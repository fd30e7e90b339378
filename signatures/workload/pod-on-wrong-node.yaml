version: 1
id: workload.pod-on-wrong-node
about: The kubelet keeps rejecting a workload's pods, because their node selector, affinity or host ports do not fit its node.
layer: health
severity: error
priority: 4
each: Pod
where: >-
  self.status.phase == 'Failed' && self.status.reason in ['MatchNodeSelector', 'NodeAffinity', 'NodePorts', 'PodFitsHostPorts'] &&
  !self.metadata.deletionTimestamp
with:
  maker: self.workload()
  # A reboot leaves such pods behind, beside their healthy replacements.
  short: >-
    self.owner() ? maker.status && maker.status.readyReplicas.or(maker.status.numberReady) <
    maker.status.desiredNumberScheduled.or(maker.spec.replicas).or(1) &&
    !maker.pods().or([]).take(40).exists(p, p.status.phase != 'Failed' && time(p) > time(self)) : !self.status.containerStatuses
  ports: self.status.reason.contains('Ports')
  labels: self.node().or(null).metadata.labels
  unmet: self.spec.nodeSelector.filter(k, !labels || labels[k] != self.spec.nodeSelector[k]).map(k, k + '=' + self.spec.nodeSelector[k])
  project: get('Namespace', self.namespace).or(null).metadata.annotations['openshift.io/node-selector']
  inherited: "!ports && project && unmet.exists(u, u in project.split(','))"
when: age(self) < '1h' && short
group: ${maker} ${self.status.reason}
title: The kubelet rejects the pods of ${maker.name}
summary: >-
  ${self}${? (and ${more(members, 'pod')})} was rejected by ${self.spec.nodeName}: ${self.status.message.or(self.status.reason)}.
  ${if !ports && unmet}Its node selector asks for ${unmet.join(', ')}.${end}
cause: >-
  ${if ports}Another pod on that node holds a host port that it needs.${else}The pod is bound to a node that its node selector or affinity rules
  out.${end}
evidence: [self.status.message, self.status.reason, self.spec.nodeSelector]
variants:
- name: project-selector
  when: inherited
  cause: >-
    The annotation openshift.io/node-selector of namespace ${self.namespace} adds ${project} to every pod, and the nodes that these pods are
    bound to do not match it.
  evidence: project
  remedy:
  - text: Empty the project's node selector.
    command: oc annotate namespace ${self.namespace} openshift.io/node-selector= --overwrite
    destructive: true
remedy:
- text: Compare the node's labels and pods with what the pod asks for, including the cluster's default node selector.
  command: oc describe node ${self.spec.nodeName}
affects: maker
