version: 1
id: defect.state-metrics-time-zone
about: kube-state-metrics lacks time zone data, and panics on a CronJob that sets spec.timeZone.
bug: https://redhat.atlassian.net/browse/MON-4619
versions:
- {from: 4.20.29, fixed: 4.20.32}
- {from: 4.21.24, fixed: 4.21.27}
- {from: 4.22.0, fixed: 4.22.8}
exposed: true
severity: error
each: Pod
where: self.namespace == 'openshift-monitoring' && podIsDown
with:
  panicked:
    text: podLastWords
    match: 'unknown time zone (?P<zone>[\w/+-]+)'
when: podCrashing.name == 'kube-state-metrics' && panicked
group: all
title: kube-state-metrics crashes on a CronJob with a time zone
summary: Container ${podCrashing.name} of ${self} keeps crashing on the time zone ${panicked.zone}.
cause: kube-state-metrics lacks time zone data, and panics on a CronJob that sets spec.timeZone.
affects: operators(['monitoring'])
explains: [workload.*, monitoring.operand-unavailable, cluster.*]
remedy:
- text: Find the CronJobs with a time zone. Remove the field from each, and shift its schedule to match.
  command: oc get cronjobs -A -o custom-columns=NAMESPACE:.metadata.namespace,NAME:.metadata.name,ZONE:.spec.timeZone
references: https://github.com/kubernetes/kube-state-metrics/issues/2898
