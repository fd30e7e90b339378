version: 1
id: cert.ca-bundle-expired
about: The only CA with which the API server verifies a webhook or an aggregated API has expired.
severity: warning
each: [ValidatingWebhookConfiguration, MutatingWebhookConfiguration, APIService]
where: self.webhooks || self.spec.caBundle
with:
  bundle: self.spec.caBundle.or(self.webhooks[0].clientConfig.caBundle)
  ca: certificate(bundle)
when: ca && now() && ca.notAfter < now() && size(fromBase64(bundle).extractAll('BEGIN CERTIFICATE')) == 1
since: ca.notAfter
title: The CA of ${self.name} expired ${age(ca.notAfter)} ago
summary: The caBundle of ${self}${? (webhook ${self.webhooks[0].name})} holds only the certificate ${ca.subject}, which expired at ${ca.notAfter}.
cause: 'Each call from the API server fails with "x509: certificate has expired". Whatever issued the certificate did not rotate it.'
evidence: [self]
variants:
- name: blocking
  when: self.webhooks.exists(w, w.failurePolicy != 'Ignore') || self.is('Available', 'False')
  severity: error
echoes: ["self.webhooks.map(w, w.name)", "'is after ' + string(ca.notAfter)"]
remedy:
- text: Have the owner issue a new CA and serving certificate, usually by deleting its certificate Secret and restarting it. Save the Secret first.
  destructive: true
- text: Then check the caBundle.
  command: oc get ${self} -o yaml
