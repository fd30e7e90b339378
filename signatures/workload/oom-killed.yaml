version: 1
id: workload.oom-killed
about: A container is killed for running out of memory.
layer: health
severity: error
priority: 35
each: Pod
where: self.status.phase in ['Running', 'Pending'] && !self.metadata.deletionTimestamp
with:
  # A limit can be too low even for the runtime's own first steps.
  strangled: self.warnings().filter(e, e.message.contains('was OOM-killed') && age(e) < '15m').first()
  container: >-
    self.containers().filter(c, cel.bind(ended, c.state.terminated.or(c.lastState.terminated),
      strangled && !c.ready && !c.state.running ||
      ended.reason == 'OOMKilled' && (!c.ready && !c.state.running || time(ended) && age(ended) < '30m'))).first()
  ended: container.state.terminated.or(container.lastState.terminated)
  limit: flat([self.spec.initContainers, self.spec.containers]).filter(c, c.name == container.name).first().resources.limits.memory
  lines: seen(self.lastWords(container.name))
  lived: "time(ended.startedAt) && time(ended.finishedAt) ? time(ended.finishedAt) - time(ended.startedAt) : null"
when: container && !self.node().is('Ready', 'Unknown')
group: ${self.workload()} ${container.name}
since: self.condition('Ready')
title: Container ${container.name} of ${self.workload().name} ${if container.restartCount > 1}keeps being${else}was${end} OOMKilled
summary: >-
  Container ${container.name} of ${self}${? (and of ${more(members, 'pod')})} was OOMKilled
  ${if strangled}before it could start${else}(exit code 137)${end}
  ${if limit}at its memory limit of ${limit}${else}without a memory limit of its own${end}, and has restarted
  ${plural(container.restartCount, 'time')}. ${?Its last run took ${lived}.} ${?Its last line: ${abridge(lines.last().gist, 200)}}
cause: >-
  ${if limit}It needs more memory than the limit allows, or it leaks.${else}With no limit to reach, it was killed because its node ran out of
  memory.${end}
variants:
- name: between-kills
  when: self.is('Ready', 'True') && (age(ended) > '10m' || container.restartCount < 3)
  severity: warning
evidence: [ended, strangled, limit, container.restartCount]
explains: [workload.crash-loop, workload.pod-stuck-creating, workload.container-not-starting, workload.pod-not-ready, class.*]
blames: "limit ? null : [self.node(), self.host()]"
remedy:
- do: raiseMemoryLimit
  with: {containerName: container.name}
  if: limit
- text: See what else uses the node's memory, and give the container a request that matches its use.
  if: "!limit"
  command: oc describe node ${self.spec.nodeName}
