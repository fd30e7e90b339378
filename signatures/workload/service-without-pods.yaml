version: 1
id: workload.service-without-pods
about: A Service that a failing pod or a Route needs selects no pod.
layer: health
severity: error
priority: 30
each: Service
where: self.spec.selector && self.spec.type != 'ExternalName' && !self.metadata.annotations['idling.alpha.openshift.io/idled-at']
with:
  neighbours: seen('Pod', self.namespace)
  backend: >-
    flat(['Deployment', 'StatefulSet', 'DaemonSet', 'DeploymentConfig'].map(k, seen(list(k, self.namespace)))).filter(w, self.spec.selector.all(k,
    w.spec.template.metadata.labels[k].or(w.spec.selector.matchLabels[k]) == self.spec.selector[k])).first()
  callers: self.callers().filter(p, p.status.phase in ['Running', 'Pending'] && age(p.condition('Ready')) > '5m')
  routes: self.dependents('Route')
  selector: self.spec.selector.map(k, k + '=' + self.spec.selector[k]).join(',')
  lookalike: neighbours.filter(p, p.name.startsWith(self.name) && p.is('Ready', 'True')).first()
  endpoints: get('Endpoints', self.namespace, self.name).or(null)
when: >-
  listed('Pod', self.namespace) && !self.dependencies('Pod') && !endpoints.subsets &&
  (backend ? backend.spec.replicas == 0 && callers : callers || routes && lookalike && self.lasted('10m'))
title: Service ${self.name} selects no pod
summary: >-
  ${self} has no endpoints: no pod matches its selector ${selector}. It is needed by ${callers + routes}.
cause: >-
  ${if backend}${backend.kind} ${backend.name} is scaled to 0 replicas.${else if lookalike}Pod ${lookalike.name} is ready, but has
  ${self.spec.selector.map(k, k + '=' + lookalike.metadata.labels[k].or('(unset)')).join(',')}.${else}Its workload was removed, or the selector is
  wrong.${end}
variants:
- name: route-only
  when: "!callers"
  severity: warning
evidence: [self.spec.selector, backend.spec.replicas]
affects: callers
remedy:
- text: Scale the workload up.
  if: backend
  command: oc scale ${backend} --replicas 1
- text: Compare the selector with the pods' labels, and correct one of them.
  command: oc get pods -n ${self.namespace} --show-labels
