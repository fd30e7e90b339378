version: 1
id: svcat.broker-untrusted
about: The Service Catalog does not trust a broker's TLS certificate.
priority: 96
conclusive: true
recognises: 'x509: certificate signed by unknown authority'
where: "self.group == 'servicecatalog.k8s.io' && self.kind.endsWith('Broker') && !error.text.contains('Status: ')"
title: The certificate of broker ${self.name} is not trusted
summary: ${trouble.summary}
cause: >-
  ${if self.spec.caBundle}spec.caBundle does not hold the CA that signed the certificate of the broker, as happens after that CA is rotated.${else}The
  broker has no spec.caBundle, and its certificate is not signed by a public CA.${end}
remedy:
- text: Put the signing CA, in base64, in spec.caBundle.
  command: oc edit ${self}
- text: Have the catalog fetched again.
  command: svcat sync broker ${self.name}
references:
- https://github.com/openshift/ansible-service-broker/blob/d34274a9eb44ed662b5347d835c9ac16e34b1d46/docs/troubleshooting.md
