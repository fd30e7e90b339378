version: 1
id: wiring.serving-cert
about: A caller refuses a Service's certificate, and the pods mount the one that was made for another Service.
severity: error
investigates: true
each: "*"
with:
  refusal:
    text: self.troubles().map(t, t.messages).flat()
    match: 'certificate is valid for (?P<made>[a-z0-9-]+)\.(?P<space>[a-z0-9-]+)\.svc[^"]*?, not (?P<dialled>[a-z0-9-]+)\.(?P<namespace>[a-z0-9-]+)\.svc'
    where: it.made != it.dialled && it.space == it.namespace
  service: get('Service', refusal.namespace, refusal.dialled).or(null)
  other: get('Service', refusal.namespace, refusal.made).or(null)
  secret: other.metadata.annotations['service.beta.openshift.io/serving-cert-secret-name']
  server: seen(service.pods()).filter(p, p.spec.volumes.exists(v, v.secret.secretName == secret)).first()
when: refusal && secret && server
subject: service
title: Service ${service.name} is served with the certificate of ${other.name}
summary: >-
  ${server.workload()}, behind ${service}, mounts Secret ${secret}, which the serving-cert annotation of ${other} asked for. ${self} fails:
  ${abridge(refusal.gist, 320)}
cause: A serving certificate holds only the names of the Service that bears the annotation.
evidence: [secret, refusal]
explains: [workload.*, class.*, api.webhook-unreachable, api.service-unavailable, api.conversion-webhook-failing]
affects: [self, "self.troubles().map(t, t.root)", service.dependents()]
remedy:
- text: Have the callers dial ${other.name}. Or annotate ${service.name} with a Secret name of its own, and mount that in ${server.workload().name}.
