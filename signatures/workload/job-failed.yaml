version: 1
id: workload.job-failed
about: A Job has failed or keeps failing, and no later run has succeeded.
layer: health
severity: error
each: Job
where: >-
  !self.metadata.deletionTimestamp &&
  (self.is('Failed', 'True') || self.status.failed >= 4 && !self.status.succeeded && !self.spec.suspend && self.lasted('10m'))
with:
  failed: self.condition('Failed')
  schedule: "self.owner().kind == 'CronJob' ? self.owner() : null"
  runs: schedule.dependencies('Job')
  pod: seen(self.pods()).filter(p, p.status.phase == 'Failed').sortBy(p, time(p).or(now())).last()
  container: pod.containers().filter(c, c.state.terminated.exitCode).first()
  ended: container.state.terminated
  lines: "container ? pod.lastWords(container.name) : []"
  lastWord: lines.first().gist.or(ended.message)
  # OLM reports a failed unpack on the Subscription, for as long as it matters.
  unpacking: self.name.matches('^[0-9a-f]{63}$')
when: "!runs.exists(j, time(j) > time(self) && j.is('Failed', 'True'))"
recovered: >-
  time(schedule.status.lastSuccessfulTime) > time(self) && time(self) || runs.exists(j, time(j) > time(self) && j.status.succeeded)
since: failed
title: Job ${clip(self.name, 40)} ${if failed}failed with ${failed.reason.or('no reason')}${else}keeps failing${end}
summary: >-
  ${self}${?, the latest run of CronJob ${schedule.name},} ${if failed}failed ${age(failed)} ago: ${failed.message.or(failed.reason)}${else}has failed
  ${plural(self.status.failed, 'attempt')}${end}${if !failed.message.endsWith('.')}.${end}
  ${if ended}Container ${container.name} ended with exit code ${ended.exitCode} (${ended.reason}).${end} ${?Its last words: ${abridge(lastWord, 320)}}
  ${?| Also: ${abridge(prelude.gist, 240)}}
variants:
- name: old
  when: >-
    age(failed) > duration(schedule ? '192h' : '24h') || schedule.spec.suspend
  severity: info
- name: single
  when: unpacking || !failed && self.spec.parallelism > 1 || schedule.status.lastSuccessfulTime && runs.filter(j, j.is('Failed', 'True')).size() < 2 && age(schedule.status.lastSuccessfulTime) < '2h'
  severity: warning
evidence: [lines, ended, failed]
messages: [lines, ended.message, "self.warnings().filter(e, e.reason == 'FailedCreate')"]
blames: servicesIn(seen(lines), self.namespace)
collect: [self.pods(), lines]
remedy:
- text: Read the log of the failed pod, and correct what it complains of.
  command: oc logs ${pod.or(self)} --all-containers
- text: Then run it again.
  if: schedule
  command: oc create job ${schedule.name + '-retry'} --from cronjob/${schedule.name} -n ${self.namespace}
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-monitoring-operator/KubeJobFailed.md
