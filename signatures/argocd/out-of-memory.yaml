version: 1
id: argocd.out-of-memory
about: A component of Argo CD is killed at the memory limit that its ArgoCD resource sets.
severity: error
each: ArgoCD.argoproj.io
with:
  pod: >-
    seen('Pod', self.namespace).filter(p, p.name.startsWith(self.name + '-') && p.containers().exists(c, c.lastState.terminated.reason == 'OOMKilled' &&
    (!c.ready || c.restartCount > 2 && age(c.lastState.terminated) < '1h'))).first()
  killed: pod.containers().filter(c, c.lastState.terminated.reason == 'OOMKilled').first()
  limit: pod.spec.containers.filter(c, c.name == killed.name).first().resources.limits.memory
  part: pod.name.substring(size(self.name)).extract('^-(?:application-)?(controller|repo|server|redis|applicationset)').replace('set', 'Set')
when: pod && limit && part
subject: pod
title: Argo CD's ${killed.name} keeps being OOMKilled
summary: Container ${killed.name} of ${pod} was OOMKilled at its memory limit of ${limit}, and has restarted ${plural(killed.restartCount, 'time')}.
cause: The controller's memory grows with the resources that it watches, and the repo server's with the repositories that it renders at once.
evidence: [killed.lastState.terminated, limit]
explains: [workload.oom-killed, workload.restarting-often, object.failing-state]
affects: self
remedy:
- text: Raise spec.${part}.resources.limits.memory. The operator reverts edits to the workload.
  command: oc edit ${self}
- text: Verify that the restarts stop.
  command: oc get pods -n ${self.namespace}
