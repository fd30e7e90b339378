version: 1
id: certmanager.secret-shared
about: Two Certificates write the same Secret and overwrite each other.
severity: error
priority: 10
each: Certificate.cert-manager.io
where: self.spec.secretName && !self.metadata.deletionTimestamp
with:
  rivals: having('Certificate.cert-manager.io', 'spec.secretName', self.spec.secretName).filter(c, c.namespace == self.namespace && c != self && !c.metadata.deletionTimestamp)
when: rivals
group: ${self.namespace} ${self.spec.secretName}
title: Several Certificates write the same Secret ${self.spec.secretName}
summary: ${self} and ${rivals} have the same secretName, ${self.spec.secretName}. ${?${abridge(issuanceSaid, 300)}}
cause: Each finds the other's certificate in the Secret and is issued again, or never turns Ready. The duplicates use up the authority's rate limit.
evidence: [self.spec.secretName, "rivals.map(c, c.spec.secretName)"]
explains: [certmanager.stalled, certmanager.issuance-fails]
affects: "self.dependencies('CertificateRequest.cert-manager.io').map(r, [r, r.dependencies('Order.acme.cert-manager.io')])"
remedy:
- text: Give each its own spec.secretName. If one is made from the annotation of an Ingress, remove the annotation.
  command: oc edit ${self}
- do: verifyIssuance
