version: 1
id: change.service-link
about: A pod takes a variable that the kubelet made for a Service, such as NAME_PORT=tcp://..., for a setting of its own.
severity: error
investigates: true
each: Pod
where: self.spec.enableServiceLinks != false
with:
  link:
    text: self.troubles().map(t, t.messages).flat()
    match: 'tcp://(?P<address>\d+\.\d+\.\d+\.\d+):\d+'
    where: it.text.matches('(?i)pars|invalid|NumberFormat|conver|integer|ValueError|not a (?:valid|number)|BAD_PORT')
  service: serviceAt(link.address)
  variable: service.name.upperAscii().replace('-', '_') + '_PORT'
when: link && service.namespace == self.namespace && !self.spec.containers.exists(c, c.env.exists(e, e.name == variable))
subject: self.workload()
title: ${self.workload().name} trips over the variable ${variable} of Service ${service.name}
summary: >-
  The kubelet gives each pod the environment variable ${variable}=${link.match} for ${service}${?, created ${age(service)} before capture}.
  ${self} reads it as a setting of its own: ${abridge(link.gist, 300)}
cause: Service links reach only the pods that start after the Service exists, so the fault shows at the next restart.
evidence: service.spec.clusterIP
explains: [workload.*, class.*]
affects: self
remedy:
- text: Turn service links off, or set ${variable} in the pod template. The pods are replaced.
  command: oc patch ${self.workload()} --type merge -p '{"spec":{"template":{"spec":{"enableServiceLinks":false}}}}'
- text: Check that its pods become ready.
  command: oc rollout status ${self.workload()}
