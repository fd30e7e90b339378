version: 1
id: cert.expiring
about: A custom certificate of the ingress or the API server expires within two weeks.
severity: warning
each: [IngressController, APIServer.config.openshift.io]
where: self.spec.defaultCertificate || self.spec.servingCerts
with:
  secrets: >-
    self.spec.defaultCertificate ? [ref('Secret', 'openshift-ingress', self.spec.defaultCertificate.name)] :
    self.spec.servingCerts.namedCertificates.map(n, ref('Secret', 'openshift-config', n.servingCertificate.name))
  # A short-lived certificate is renewed by a tool, well before its last fifth.
  secret: >-
    secrets.filter(s, cel.bind(c, cel.bind(leaf, certificate(s.data['tls.crt']), leaf.shorterLivedCA.or(leaf)),
      c && now() && c.notAfter > now() && c.notAfter - now() < duration('336h') &&
      (c.notAfter - now()).getHours() * 5 < (c.notAfter - c.notBefore).getHours())).first()
  parsed: certificate(secret.data['tls.crt'])
  signer: parsed.shorterLivedCA
  issuedBy: secret.metadata.annotations['cert-manager.io/certificate-name']
when: secret
subject: secret
title: The certificate in ${secret.name} expires in ${age(parsed.notAfter)}
summary: The certificate for ${parsed.names} in ${secret}, which ${self} serves, expires at ${parsed.notAfter}. Its issuer is ${parsed.issuer}.
cause: The cluster does not renew a certificate that it was given.
evidence: [secret]
variants:
- name: chain
  when: signer
  title: A CA in the chain of ${secret.name} expires in ${age(signer.notAfter)}
  summary: The chain in ${secret}, which ${self} serves, holds the CA ${signer.subject}, which expires at ${signer.notAfter}.
remedy:
- text: cert-manager issues this Secret, and would undo a change to it. Find out why it does not renew the Certificate.
  command: oc describe certificate.cert-manager.io ${issuedBy} -n ${secret.namespace}
  if: issuedBy
- text: Save the Secret. The file holds its private key.
  command: oc get ${secret} -o yaml > ${secret.name}.yaml
  if: '!issuedBy'
- text: Put a renewed certificate, with its chain, and its key into the Secret. Its other keys stay; a pair that does not match stops the server.
  command: oc set data ${secret} --from-file=tls.crt --from-file=tls.key
  destructive: true
  if: '!issuedBy'
