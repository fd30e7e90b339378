version: 1
id: defect.hosted-version-metrics
about: A hosted cluster's version operator cannot be scraped for metrics.
bug: https://issues.redhat.com/browse/OTA-1705
versions:
- {from: 4.18.23, fixed: 4.18.27}
- {from: 4.19.9, fixed: 4.19.17}
exposed: clusterIsHosted
severity: info
each: Alert
where: self.labels.alertname == 'TargetDown' && self.labels.job == 'cluster-version-operator'
when: clusterIsHosted
suspected: true
group: all
title: The version operator's metrics are not scraped
summary: TargetDown is firing for ${self.labels.job}.
cause: A hosted cluster's version operator cannot be scraped for metrics.
evidence: self.labels.job
remedy:
- text: Follow updates from the ClusterVersion itself, since alerts on these metrics are silent.
  command: oc adm upgrade
