version: 1
id: wiring.suspended-job
about: A pod fails for no known reason, and a CronJob that shares a claim, ConfigMap or Secret with it is suspended.
lead: wiring
investigates: true
each: Pod
where: "!platformOwned && !self.troubles().exists(t, t.explained)"
with:
  volumes: self.spec.volumes.map(v, v.persistentVolumeClaim.claimName.or(v.configMap.name).or(v.secret.secretName)).flat()
  job: >-
    seen('CronJob', self.namespace).filter(j, j.spec.suspend && j.spec.jobTemplate.spec.template.spec.volumes.exists(v,
      v.persistentVolumeClaim.claimName.or(v.configMap.name).or(v.secret.secretName) in volumes)).first()
when: job
summary: ${job} shares a volume with ${self.workload()}, and is suspended${?; it last ran ${age(job.status.lastScheduleTime)} ago}.
evidence: job.spec.suspend
