version: 1
id: defect.console-target-down
about: Prometheus cannot scrape the console, so TargetDown fires although the console works.
bug: https://issues.redhat.com/browse/CONSOLE-4632
versions:
- {from: 4.17.29, fixed: 4.17.35}
- {from: 4.18.12, fixed: 4.18.18}
- {from: 4.19.0, fixed: 4.19.1}
severity: info
each: Alert
where: self.labels.alertname == 'TargetDown' && self.labels.namespace.startsWith('openshift-console')
suspected: true
group: all
title: TargetDown fires for the console
summary: The alert is firing in ${self.labels.namespace}.
cause: Prometheus cannot scrape the console, so TargetDown fires although the console works.
evidence: self.labels.alertname
remedy:
- text: If the console loads, silence TargetDown for its namespace.
