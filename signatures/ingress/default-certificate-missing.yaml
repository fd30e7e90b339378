version: 1
id: ingress.default-certificate-missing
about: An IngressController names a default certificate whose Secret does not exist.
severity: error
priority: 10
each: IngressController
where: self.spec.defaultCertificate.name
with:
  name: self.spec.defaultCertificate.name
  routers: ref('Deployment', 'openshift-ingress', 'router-' + self.name)
  missing:
    text: >-
      flat([seen(ref('Namespace', 'openshift-ingress').pods()).filter(p, !p.is('Ready', 'True') && age(p) > '5m').warnings(), operatorFaults([self,
      operators(['ingress', 'authentication'])])])
    match: '[Ss]ecrets? "(?P<secret>[^"]+)" not found'
    where: it.secret == name
when: missing
title: The default certificate Secret ${name} does not exist
summary: "${self} has spec.defaultCertificate ${name}, but no such Secret is in openshift-ingress: ${missing.gist}"
cause: The Secret was deleted, misspelt or created in another namespace. New routers cannot mount it and never start.
evidence:
- name
- missing
remedy:
- text: Create it in openshift-ingress, with the full chain.
  command: oc create secret tls ${name} --cert <CHAIN_FILE> --key <KEY_FILE> -n openshift-ingress
- text: Or go back to the operator's own certificate.
  command: oc patch ${self} --type json -p '[{"op":"remove","path":"/spec/defaultCertificate"}]'
  destructive: true
explains: [ingress.canary-failing, auth.router-certificate-invalid]
affects:
- operators(['ingress', 'authentication', 'console'])
- routers
- routers.pods()
echoes: >-
  'secret "' + name + '" not found'
