version: 1
id: certmanager.ingress-refused
about: cert-manager makes no Certificate for an annotated Ingress.
severity: warning
each: Ingress.networking.k8s.io
where: self.metadata.annotations['cert-manager.io/cluster-issuer'] || self.metadata.annotations['cert-manager.io/issuer']
with:
  refusal: seen(self.warnings()).filter(e, e.reason == 'BadConfig' && age(e) < '1h').first()
when: refusal || !self.spec.tls.exists(t, t.secretName && t.hosts)
title: cert-manager makes no Certificate for Ingress ${self.name}
summary: "${self} names an issuer, but ${if refusal}cert-manager says: ${refusal.message}${else}has no entry in spec.tls with hosts and a secretName.${end}"
cause: A Certificate is made only for a TLS entry with hosts and a secretName, and with exactly one issuer annotation.
evidence: [refusal, self.metadata.name]
remedy:
- text: Correct spec.tls and the annotations.
  command: oc edit ${self}
- text: Verify that a Certificate appears.
  command: oc get certificates.cert-manager.io -n ${self.namespace}
