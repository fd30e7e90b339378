version: 1
id: workload.restarting-often
about: A container is ready at the moment, but has crashed many times and did so again lately.
layer: health
severity: warning
priority: 1
each: Pod
where: self.is('Ready', 'True') && self.status.containerStatuses.exists(c, c.restartCount >= 5) && !self.metadata.deletionTimestamp
with:
  container: >-
    self.status.containerStatuses.filter(c, c.restartCount >= 5 && c.lastState.terminated.exitCode && time(c.lastState.terminated.startedAt) &&
      !(c.lastState.terminated.reason in ['OOMKilled', 'ContainerStatusUnknown', 'Unknown']) && age(c.lastState.terminated) < '30m').first()
  ended: container.lastState.terminated
  lived: time(ended) - time(ended.startedAt)
  # Restarts add up over a pod's life, and a few come with every API server rollout, so the rate decides.
  looping: >-
    lived < '5m' && age(ended) < '6m' && container.restartCount >= 10 && self.warnings().exists(e, e.reason == 'BackOff' && e.count >= 20 && age(e) < '15m')
  frequent: container.restartCount >= 20 && lived < '1h' && time(self) && container.restartCount > age(self).getHours() / 2
  lines: self.lastWords(container.name)
when: container && (looping || frequent)
group: ${self.workload()} ${container.name}
title: Container ${container.name} of ${self.workload().name} keeps restarting
summary: >-
  Container ${container.name} of ${self} has restarted ${plural(container.restartCount, 'time')}. Its last run ended ${age(ended)} ago, after
  ${lived}, with exit code ${ended.exitCode}. ${?Its last words: ${abridge(lines.first().gist, 320)}}
variants:
- name: between-crashes
  when: looping
  severity: error
evidence: [lines, container.restartCount]
messages: [lines, ended.message]
blames: servicesIn(seen(lines), self.namespace)
collect: [lines]
remedy:
- text: Read the log of the instance that ended, and correct what it complains of.
  command: oc logs ${self} -c ${container.name} --previous
