version: 1
id: wiring.ingress-secret
about: An Ingress names a TLS Secret that its namespace lacks.
lead: wiring
each: Ingress.networking.k8s.io
where: self.spec.tls && !platformOwned
with:
  entry: self.spec.tls.filter(t, t.secretName && (get('Secret', self.namespace, t.secretName) == null).or(false)).first()
when: entry
summary: >-
  ${self} names TLS Secret ${entry.secretName}, which its namespace lacks. OpenShift makes no Route for such a host, and other controllers serve a
  default certificate.
evidence: entry.secretName
