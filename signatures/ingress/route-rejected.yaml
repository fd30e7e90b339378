version: 1
id: ingress.route-rejected
about: No router admits a Route.
severity: warning
each: Route
where: self.status.ingress && self.status.ingress.all(i, i.conditions.exists(c, c.type == 'Admitted' && c.status == 'False'))
with:
  refusal: self.status.ingress[0].conditions.filter(c, c.type == 'Admitted').first()
group: ${self.namespace} ${refusal.reason}
title: "Route ${self.name} is rejected: ${refusal.reason}"
summary: "Router ${self.status.ingress[0].routerName} does not serve ${self} at ${self.spec.host} (${refusal.reason}): ${refusal.message}"
cause: >-
  ${if refusal.reason == 'HostAlreadyClaimed'}An older Route holds the host, and by default only one namespace may use
  it.${else if refusal.reason == 'ExtendedValidationFailed'}Its certificate, key or CA does not parse, has expired, or does not match.${else}The
  router's admission policy does not allow it.${end}
evidence: refusal
variants:
- name: platform
  when: self.namespace in ['openshift-console', 'openshift-authentication']
  severity: error
remedy:
- text: Find the Route that holds the host.
  command: oc get routes -A --field-selector ${'spec.host=' + self.spec.host}
  if: refusal.reason == 'HostAlreadyClaimed'
- text: Correct the Route's host or TLS settings.
  command: oc edit ${self}
affects: "self.namespace in ['openshift-console', 'openshift-authentication'] ? operators(self.namespace.split('-')[1]) : null"
references:
- https://github.com/openshift/router/blob/4b401a86dccc657a8a5254c2794a312241f40e87/pkg/router/controller/host_admitter.go
