version: 1
id: wiring.selector-too-wide
about: A Service that a failing object calls also selects the pods of another workload, which lack its port.
severity: error
investigates: true
each: "*"
with:
  said: self.troubles().map(t, t.messages).flat()
  service: servicesIn(said, self.namespace).filter(s, s.spec.clusterIP != 'None' && size(seen(s.pods()).map(p, p.workload()).distinct()) > 1).first()
  pods: seen(service.pods()).filter(p, p.is('Ready', 'True'))
  ports: service.spec.ports.map(p, p.targetPort.or(p.port))
  meant: pods.filter(p, p.spec.containers.exists(c, c.ports.exists(d, d.containerPort in ports)))
  strangers: pods.filter(p, !(p in meant))
  selector: service.spec.selector.map(k, k + '=' + service.spec.selector[k]).join(',')
  refusal: said.filter(m, m.text.matches('(?i)refused|reset by peer|x509|EOF|50[23]|404')).first()
when: service && meant && strangers && refusal
subject: service
title: Service ${service.name} also selects pods of ${strangers.map(p, p.workload().name).distinct().take(3)}
summary: >-
  The selector ${selector} of ${service} catches ${plural(size(strangers), 'pod')} of other workloads, which do not declare port ${ports},
  beside those of ${meant.first().workload().name}. ${self} fails: ${abridge(refusal.gist, 320)}
cause: Calls are spread over all selected pods, so those that reach the wrong ones fail, now and then.
evidence: [service.spec.selector, refusal]
explains: [workload.*, class.*, api.webhook-unreachable]
affects: [self, "self.troubles().map(t, t.root)", service.dependents()]
remedy:
- text: Add a label to the selector that only the pods of ${meant.first().workload().name} have. If an operator owns the Service, change its source.
  command: oc edit ${service}
- text: Check that only those pods are listed.
  command: oc get endpoints ${service.name} -n ${service.namespace} -o wide
