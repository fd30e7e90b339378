version: 1
id: olm.certificate-not-rotated
about: The serving certificate that OLM issued for an operator's webhook or API has expired without being rotated.
severity: error
priority: 10
each: ClusterServiceVersion
# OLM rotates a day before expiry.
where: self.status.certsRotateAt && age(self.status.certsRotateAt) > '24h' && self.status.phase != 'Replacing'
with:
  served: >-
    flat([self.dependencies('APIService'), self.dependencies('ValidatingWebhookConfiguration'),
    self.dependencies('MutatingWebhookConfiguration')])
  names: flat([self.spec.webhookdefinitions.map(w, w.generateName), self.spec.apiservicedefinitions.owned.map(a, a.group)]).distinct()
  secrets: flat([self.spec.webhookdefinitions, self.spec.apiservicedefinitions.owned]).map(d, d.deploymentName + '-service-cert').distinct()
when: names
since: self.status.certsRotateAt
title: The serving certificate of ${self.name} has expired
summary: >-
  OLM should have rotated the certificate of ${self} at ${self.status.certsRotateAt}, ${age(self.status.certsRotateAt)} ago. It has expired, so calls to ${names} fail x509 verification.
cause: OLM issues these certificates for two years, in the Secret ${secrets}, and renews them only while olm-operator runs and processes the CSV.
evidence: [self.status.certsRotateAt, self.status.certsLastUpdated]
remedy:
- text: Delete the Secret. OLM issues a new certificate and redeploys the operator.
  command: oc delete secret ${secrets} -n ${self.namespace}
  destructive: true
affects: [served, self.dependencies('Deployment'), self.pods()]
echoes: names
explains: [api.*]
