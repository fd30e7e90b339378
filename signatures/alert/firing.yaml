version: 1
id: alert.firing
about: An alert was firing at capture time.
layer: health
# An alert corroborates. It stays below the findings that read the object itself.
severity: info
priority: -20
each: Alert
where: "!(self.labels.severity in ['none', 'info']) && !(self.labels.alertname in ['Watchdog', 'AlertmanagerReceiversNotConfigured'])"
with:
  labels: self.labels
  space: labels.exported_namespace.or(labels.namespace)
  # Metrics about other objects carry the pod label of their exporter.
  named: >-
    labels.alertname.startsWith('ClusterOperator') ? ref('ClusterOperator', labels.name) :
    labels.alertname.startsWith('Csv') ? ref('ClusterServiceVersion', space, labels.name) :
    labels.alertname.startsWith('KubeAggregatedAPI') ? ref('APIService', labels.name) :
    labels.deployment ? ref('Deployment', space, labels.deployment) :
    labels.statefulset ? ref('StatefulSet', space, labels.statefulset) :
    labels.daemonset ? ref('DaemonSet', space, labels.daemonset) :
    labels.job_name ? ref('Job', space, labels.job_name) :
    labels.persistentvolumeclaim ? ref('PersistentVolumeClaim', space, labels.persistentvolumeclaim) :
    labels.poddisruptionbudget ? ref('PodDisruptionBudget', space, labels.poddisruptionbudget) :
    labels.pool ? ref('MachineConfigPool', labels.pool) :
    labels.job == 'node-exporter' ? ref('Node', labels.instance) :
    labels.node && !labels.alertname.matches('^Kube(Pod|Container)') ? ref('Node', labels.node) :
    labels.pod && labels.alertname.matches('^(KubePod|KubeContainer|etcd|Prometheus|Alertmanager)') ? ref('Pod', space, labels.pod) : null
  words: self.annotations.description.or(self.annotations.message).or(self.annotations.summary)
  runbook: self.annotations.runbook_url.or(publishedRunbook)
subject: named.or(self)
group: ${labels.alertname} ${space}
title: Alert ${labels.alertname} is firing
summary: >-
  The ${labels.severity} alert ${labels.alertname} has been
  active${if time(self)} for ${end}${age(self)}${if named} on ${named.kind} ${named.name}${end}: ${words}
evidence:
- words
- labels.alertname
variants:
- name: critical
  when: labels.severity == 'critical' && !named.is('Ready', 'True') && !(named.is('Available', 'True') && !named.is('Degraded', 'True'))
  severity: warning
remedy:
- text: "${if runbook}Follow its runbook: ${runbook}${else}Correct what the alert describes.${end}"
blames:
- operators(alertOperators)
- "labels.alertname.matches('^(MCC|MCD|MachineConfig)') ? seen('MachineConfigPool') : null"
- "labels.alertname.matches('^(ClusterNotUpgradeable|CannotRetrieveUpdates|ClusterReleaseNotAccepted)') ? ref('ClusterVersion', 'version') : null"
- "labels.alertname.startsWith('Ceph') ? seen('CephCluster.ceph.rook.io') : null"
- "labels.alertname == 'TargetDown' && labels.service && space ? ref('Service', space, labels.service) : null"
- "!named && space ? ref('Namespace', space) : null"
