version: 1
about: cert-manager.
kinds:
  # The signatures judge these kinds, because failed attempts stay as history.
  Certificate.cert-manager.io:
    ignoreConditions: '.*'
    dependsOn:
    - {kind: ClusterIssuer.cert-manager.io, name: '${spec.issuerRef.name}', if: {spec.issuerRef.kind: ClusterIssuer}}
    - {kind: Issuer.cert-manager.io, name: '${spec.issuerRef.name}', if: {spec.issuerRef.kind: '(Issuer)?'}}
    servedBy: {kind: Deployment, namespace: '*', name: cert-manager}
  CertificateRequest.cert-manager.io:
    ignoreConditions: '.*'
    dependsOn:
    - {kind: ClusterIssuer.cert-manager.io, name: '${spec.issuerRef.name}', if: {spec.issuerRef.kind: ClusterIssuer}}
    - {kind: Issuer.cert-manager.io, name: '${spec.issuerRef.name}', if: {spec.issuerRef.kind: '(Issuer)?'}}
    servedBy: {kind: Deployment, namespace: '*', name: cert-manager}
  Order.acme.cert-manager.io:
    states: {field: status.state, normal: '.*'}
    dependsOn:
    - {kind: ClusterIssuer.cert-manager.io, name: '${spec.issuerRef.name}', if: {spec.issuerRef.kind: ClusterIssuer}}
    - {kind: Issuer.cert-manager.io, name: '${spec.issuerRef.name}', if: {spec.issuerRef.kind: '(Issuer)?'}}
    servedBy: {kind: Deployment, namespace: '*', name: cert-manager}
  Challenge.acme.cert-manager.io:
    states: {field: status.state, normal: '.*'}
    dependsOn:
    - {kind: ClusterIssuer.cert-manager.io, name: '${spec.issuerRef.name}', if: {spec.issuerRef.kind: ClusterIssuer}}
    - {kind: Issuer.cert-manager.io, name: '${spec.issuerRef.name}', if: {spec.issuerRef.kind: '(Issuer)?'}}
    servedBy: {kind: Deployment, namespace: '*', name: cert-manager}
  Issuer.cert-manager.io: {ignoreConditions: '.*', servedBy: {kind: Deployment, namespace: '*', name: cert-manager}}
  ClusterIssuer.cert-manager.io: {ignoreConditions: '.*', servedBy: {kind: Deployment, namespace: '*', name: cert-manager}}
routine:
- logs: {pod: cert-manager-*}
  match: ['in work queue no longer exists', 'optimistic locking on resource', 'unable to fetch associated secret', 'propagation check failed']
with:
  # These are for any link of the chain from Certificate to Challenge, or an issuer, as self.
  issuanceChain: flat([self, self.owner(), self.owner().owner(), self.owner().owner().owner()]).filter(o, o.group.endsWith('cert-manager.io'))
  issuanceCertificate: issuanceChain.filter(o, o.kind == 'Certificate').first()
  issuanceRequest: issuanceChain.filter(o, o.kind == 'CertificateRequest').first()
  issuanceIssuer: >-
    self.kind.endsWith('Issuer') ? self : self.spec.issuerRef.kind == 'ClusterIssuer' ? ref('ClusterIssuer.cert-manager.io', self.spec.issuerRef.name) :
    ref('Issuer.cert-manager.io', self.namespace, self.spec.issuerRef.name)
  issuanceServing: issuanceCertificate.is('Ready', 'True') && !(time(issuanceCertificate.status.notAfter) && age(issuanceCertificate.status.notAfter) > '0s')
  issuanceOverdue: self.kind == 'Certificate' && !self.condition('Issuing') && age(self.status.renewalTime) > '1h'
  issuanceHistory: >-
    issuanceRequest && issuanceCertificate && (issuanceServing && !issuanceCertificate.condition('Issuing') ||
    time(issuanceRequest) && issuanceCertificate.dependencies('CertificateRequest.cert-manager.io').exists(r, time(r) && time(r) > time(issuanceRequest)))
  issuanceSince: >-
    self.kind == 'Certificate' && self.is('Ready', 'True') ? time(self.condition('Issuing')).or(time(self.status.renewalTime)) : time(self.condition('Ready')).or(time(self))
  issuanceStalled: >-
    !self.metadata.deletionTimestamp && (self.group == 'acme.cert-manager.io' ? self.status.state != 'valid' : !self.is('Ready', 'True') || self.condition('Issuing') ||
    issuanceOverdue) && !issuanceHistory && issuanceSince.lasted(self.status.state in ['invalid', 'errored'] || self.kind.endsWith('Issuer') ? '3m' : issuanceServing ? '30m' : '10m')
  issuanceLogged:
    logs: {container: cert-manager|cert-manager-controller}
    match: 're-queuing item due to error processing.*key"?="(?P<key>[^"]+)"'
    where: it.key in [self.namespace + '/' + self.name, self.name] && age(it) < '1h' && !it.text.contains('has been modified')
  issuanceWords: >-
    flat([self.status.reason, ['Denied', 'InvalidRequest', 'Issuing', 'Ready'].map(t, self.condition(t)).filter(c, c && !(c.type == 'Ready' && c.status == 'True')).map(c, c.message),
    seen(self.warnings()).filter(e, age(e) < '1h').take(1).map(e, e.message), seen(issuanceLogged).take(1).map(h, h.text.extract(r'(?:err|"error")="(.*?)"(?: "?\w+"?=|$)'))]).filter(t, t).distinct()
  issuanceSaid: issuanceWords.join('; ')
  issuanceMild: >-
    self.kind.endsWith('Issuer') ? seen('Certificate.cert-manager.io') && !self.dependents('Certificate.cert-manager.io') :
    issuanceServing && age(issuanceCertificate.status.notAfter) < '-336h'
  issuanceWaiters: >-
    (self.kind.endsWith('Issuer') ? self.dependents() : issuanceChain).filter(o, o.group.endsWith('cert-manager.io'))
  issuanceHarmed: >-
    [issuanceWaiters.filter(o, o != self), issuanceWaiters.filter(c, c.kind == 'Certificate' && c.spec.secretName).map(c, [ref('Secret', c.namespace, c.spec.secretName),
    c.is('Ready', 'True') ? [] : seen('Pod', c.namespace).filter(p, p.spec.volumes.exists(v, v.secret.secretName == c.spec.secretName))])]
procedures:
  verifyIssuance:
  - text: After a failure cert-manager waits an hour or more. Once the cause is mended, ask for a new attempt. Do not delete the Secret, and do not retry in a loop, since ACME servers count failures.
    command: cmctl renew ${issuanceCertificate.name} -n ${self.namespace}
    if: issuanceCertificate.is('Issuing', 'False') || self.status.state in ['invalid', 'errored']
  - text: Verify that it turns Ready.
    command: oc get ${issuanceCertificate.or(self)} -o wide
