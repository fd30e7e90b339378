version: 1
id: workload.pod-not-ready
about: A running container has never passed its readiness check or has long failed it, or an init container never finishes.
layer: health
severity: error
each: Pod
where: >-
  self.is('Ready', 'False') && self.status.phase in ['Running', 'Pending'] && !self.metadata.deletionTimestamp &&
  !(self.namespace.startsWith('openshift-') && self.name.contains('-guard-'))
with:
  container: self.containers().filter(c, !c.ready && c.state.running).first()
  initial: self.status.phase == 'Pending'
  probes: self.warnings().filter(e, e.reason in ['Unhealthy', 'ProbeError'] && age(e) < '1h')
  errors: self.logErrors(container.name)
  said: "seen(errors).first().or(container.restartCount ? null : seen(self.lastWords(container.name)).last())"
  looping: container.restartCount >= 4 && container.lastState.terminated.exitCode && age(container.lastState.terminated) < '6m'
  probe: self.spec.containers.filter(c, c.name == container.name).first().readinessProbe
  refusals: probes.filter(e, e.message.startsWith('Readiness') && age(e) < '5m')
  miss: self.misprobed().filter(f, f.kind == 'probe-port').first()
  # Its port is not open yet, but it is young and still logs its start without an error.
  starting: >-
    !miss && age(container.state.running) < '5m' && !seen(errors) && said && age(said) < '90s' && refusals.all(e, e.message.matches('connection
    refused|failed to connect service'))
  # It has failed its threshold and never passed. The platform's own pods start slowly in a rollout, and their operators speak for them.
  neverPassed: >-
    probe && !starting && !container.restartCount && !self.namespace.startsWith('openshift-') && time(self.condition('Ready')) <= time(container.state.running) &&
    sum(refusals.map(e, e.series.count.or(e.count).or(1))) >= probe.failureThreshold.or(3) && age(container.state.running) > '1m'
  # A batch pod may well spend long in an init container.
  batch: self.spec.restartPolicy in ['Never', 'OnFailure']
when: >-
  container && !looping && !self.node().is('Ready', 'Unknown') && !(batch && !errors.or([])) && (neverPassed ||
  self.condition('Ready').lasted(seen(errors) && probes.exists(e, e.count >= 20) ? '5m' : '10m'))
group: "${self.owner() ? self.workload() : self.namespace} ${container.name}"
since: self.condition('Ready')
title: >-
  ${if initial}Init container${else}Container${end} ${container.name} of ${self.workload().name}
  ${if initial}never finishes${else}runs but is not ready${end}
summary: >-
  Container ${container.name} of ${self}${? (and of ${more(members, 'pod')})} has ${if initial}held up its start${else}not been ready${end} for
  ${age(self.condition('Ready'))}. ${?${if seen(errors)}It keeps logging${else}Its last line${end}: ${abridge(said.gist, 300)}}
  ${?${if said}| ${end}${abridge(probes.first().message, 200)}}
cause: >-
  ${if miss}The ${miss.setting} asks port ${miss.has}, but the pod declares only ${miss.wants}.${end}
evidence:
- errors
- said
- probes.first()
- self.condition('Ready')
messages: errors
blames: servicesIn([seen(errors).take(3), said], self.namespace)
collect: [errors]
remedy:
- text: Find in its log what the container is waiting for.
  command: oc logs ${self.name} -n ${self.namespace} -c ${container.name}
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-monitoring-operator/KubePodNotReady.md
