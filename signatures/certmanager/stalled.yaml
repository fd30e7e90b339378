version: 1
id: certmanager.stalled
about: A certificate is not issued or renewed, or its request, order, challenge or issuer is stuck.
layer: health
severity: error
each: [Certificate.cert-manager.io, CertificateRequest.cert-manager.io, Order.acme.cert-manager.io, Challenge.acme.cert-manager.io, Issuer.cert-manager.io, ClusterIssuer.cert-manager.io]
when: issuanceStalled || issuanceHistory && (self.status.state in ['invalid', 'errored'] || self.is('Ready', 'False', 'Failed'))
recovered: issuanceHistory
group: "${self.kind} ${self.kind == 'Challenge' ? self.owner().or(self) : self}"
title: ${self.kind} ${self.name} ${if issuanceOverdue}is overdue for renewal${else if self.status.state}is ${self.status.state}${else if self.is('Ready', 'True')}is not renewed${else}is not ready${end}
summary: >-
  ${self} ${if issuanceHistory}is an earlier attempt that failed${else}has been stuck${? for ${age(issuanceSince)}}${end}${if issuanceSaid}: ${abridge(issuanceSaid, 520)}${else}, and the cert-manager controller has given no reason.${end}
  ${?The certificate ends at ${issuanceCertificate.status.notAfter}.}
variants:
- {name: not-urgent, when: issuanceMild, severity: warning}
evidence: [self.status.reason, "self.condition('Issuing')", "self.condition('Ready')", self.status.state, self.metadata.name]
messages: issuanceWords
explains: [workload.pod-stuck-creating, cert.expired, cert.expiring]
affects: issuanceHarmed
blames:
- self.dependencies().filter(o, o.group.endsWith('cert-manager.io'))
- servicesIn(issuanceWords, self.namespace)
- "self.kind == 'Challenge' ? seen('Pod', self.namespace).filter(p, p.owner() == self) : null"
- self.servedBy()
remedy:
- text: Read its status and events, and correct what they name in the Certificate or its issuer. Requests, orders and challenges are made from those.
  command: oc describe ${self}
- text: See that the controller runs and holds its lease, and read what it logs.
  command: oc logs ${self.servedBy().first().or(ref('Deployment', 'cert-manager', 'cert-manager'))} --tail=200
- do: verifyIssuance
