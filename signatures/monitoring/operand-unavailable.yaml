version: 1
id: monitoring.operand-unavailable
about: A Prometheus, Alertmanager or Thanos Ruler is unavailable or cannot be reconciled.
layer: health
severity: error
priority: 5
each: [Prometheus, Alertmanager, ThanosRuler.monitoring.coreos.com]
with:
  fault: "['Reconciled', 'Available'].map(t, self.condition(t)).filter(c, c.status in ['False', 'Degraded'] && age(c) > '15m').first()"
  prefix: "(self.kind == 'ThanosRuler' ? 'thanos-ruler' : self.kind.lowerAscii()) + '-' + self.name"
  replicas: seen(ref('Namespace', self.namespace).pods()).filter(p, p.name.startsWith(prefix + '-'))
when: fault && self.spec.replicas != 0 && !self.spec.paused
since: fault
title: >-
  ${self.kind} ${self.name} is ${if fault.type == 'Reconciled'}not reconciled${else if fault.status == 'Degraded'}short of
  replicas${else}unavailable${end}
summary: "${self} reports ${fault.type}=${fault.status} (${fault.reason}): ${fault.message}"
evidence: fault
remedy:
- text: See what its pods wait for, usually a node or a volume.
  command: oc describe pods -n ${self.namespace} -l ${'app.kubernetes.io/instance=' + self.name}
messages: fault
blames:
- replicas
- ref('StatefulSet', self.namespace, prefix)
affects: "self.namespace in ['openshift-monitoring', 'openshift-user-workload-monitoring'] ? operators('monitoring') : null"
