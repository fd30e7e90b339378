version: 1
id: wiring.callback-port
about: A webhook, APIService or conversion webhook names a port that its Service does not offer.
severity: error
each: [ValidatingWebhookConfiguration, MutatingWebhookConfiguration, APIService, CustomResourceDefinition]
with:
  targets: "[dyn(self).webhooks.map(w, w.clientConfig.service), dyn(self).spec.service, dyn(self).spec.conversion.webhook.clientConfig.service].flat()"
  target: >-
    targets.filter(t, cel.bind(s, get('Service', t.namespace, t.name).or(null),
      s.spec.ports && s.spec.type != 'ExternalName' && !s.spec.ports.exists(p, p.port == t.port.or(443)))).first()
  service: get('Service', target.namespace, target.name)
  port: target.port.or(443)
  complaints: >-
    [complaintsAbout(target.name + '.' + target.namespace + '.svc:' + string(port)),
     self.status.conditions.filter(c, c.reason == 'ServicePortError')].flat()
when: target
title: ${self.kind} ${self.name} calls a port that Service ${service.name} lacks
summary: "${self} calls port ${port} of ${service}, which offers only ${service.spec.ports.map(p, p.port)}. ${?Calls fail: ${abridge(complaints.first().message, 280)}}"
cause: The API server dials the port of the Service, 443 unless one is given, and not that of its pods.
variants:
- {name: unused, when: "!complaints", lead: wiring}
evidence: [target, service.spec.ports, complaints.first()]
explains: [api.webhook-unreachable, api.service-unavailable, api.conversion-webhook-failing, class.webhook-unreachable, class.connection-failed]
echoes: target.name + '.' + target.namespace + '.svc:' + string(port)
remedy:
- text: Set the port to one that the Service offers. If an operator owns this object, change its source.
  command: oc edit ${self}
