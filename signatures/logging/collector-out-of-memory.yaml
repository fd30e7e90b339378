version: 1
id: logging.collector-out-of-memory
about: A log collector is killed at the memory limit that its forwarder sets.
severity: error
each: ClusterLogForwarder.observability.openshift.io
with:
  pods: >-
    seen('Pod', self.namespace).filter(p, p.workload().name == self.name && p.containers().exists(c, c.lastState.terminated.reason == 'OOMKilled' &&
    (!c.ready || c.restartCount > 2 && age(c.lastState.terminated) < '1h')))
  limit: pods.first().spec.containers.first().resources.limits.memory
when: pods && limit
subject: pods.first()
title: The collector of ${self.name} keeps being OOMKilled
summary: ${pods.first()}${? (and ${more(pods, 'pod')})} was OOMKilled at its memory limit of ${limit}.
cause: The collector's memory grows with the volume of logs on its node, its outputs, and what a slow output has not yet taken.
evidence: [pods.first().containers().first().lastState.terminated, limit]
explains: [workload.oom-killed, workload.restarting-often]
affects: pods
blames: self
remedy:
- text: Raise spec.collector.resources.limits.memory, or collect less. The operator reverts edits to the DaemonSet.
  command: oc edit ${self}
- text: Verify that the restarts stop.
  command: oc get pods -n ${self.namespace}
