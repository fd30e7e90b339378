version: 1
id: monitoring.alertmanager-config-invalid
about: Alertmanager's configuration does not load.
severity: error
each: [ClusterOperator, Alertmanager]
where: self.kind == 'Alertmanager' || self.name == 'monitoring'
with:
  space: self.namespace.or('openshift-monitoring')
  name: "self.kind == 'Alertmanager' ? self.name : 'main'"
  replicas: seen(ref('Namespace', space).pods()).filter(p, p.name.startsWith('alertmanager-' + name) && p.is('Ready', 'False'))
  logged:
    logs: {namespace: "*monitoring", container: alertmanager}
    of: replicas
    match: 'Loading configuration file failed'
  fault:
    text: "flat([operatorFaults(self), self.is('Reconciled', 'False') ? self.condition('Reconciled') : null, seen(logged)])"
    match:
    - 'provision alertmanager configuration[^:]*: (?P<why>[^\n]+)'
    - 'Loading configuration file failed.*err="(?P<why>.+)"'
when: fault
subject: get('Secret', space, 'alertmanager-' + name).or(get('Alertmanager', space, name)).or(replicas.first()).or(self)
title: The configuration of Alertmanager ${name} is invalid
summary: "alertmanager.yaml in Secret ${space}/alertmanager-${name} does not load: ${fault.why}"
cause: >-
  A route names a receiver that does not exist, or a field is missing or misspelt. Notifications follow the last good configuration until
  a pod restarts.
evidence: fault
remedy:
- text: Extract the file, and correct it.
  command: oc extract ${'secret/alertmanager-' + name} -n ${space} --keys alertmanager.yaml
- text: Put it back.
  command: oc set data ${'secret/alertmanager-' + name} -n ${space} --from-file alertmanager.yaml
affects:
- operators('monitoring')
- ref('Alertmanager', space, name)
- replicas
- ref('StatefulSet', space, 'alertmanager-' + name)
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-monitoring-operator/AlertmanagerFailedReload.md
