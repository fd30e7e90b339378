version: 1
id: auth.identity-provider-invalid
about: An identity provider in the OAuth configuration cannot be applied.
severity: error
priority: 10
each: [ClusterOperator, Authentication.operator.openshift.io]
where: self.name in ['authentication', 'cluster']
with:
  fault:
    text: operatorFaults(self)
    match:
    - 'failed to apply IDP (?P<provider>.+?) config: (?P<why>[^\n]+)'
    - '(?P<why>error validating (?:secret|config[Mm]ap) openshift-config/(?P<source>[\w.-]+)[^\n]*)'
  config: get('OAuth', 'cluster').or(null)
  entry: >-
    config.spec.identityProviders.filter(p, p.name == fault.provider || fault.source && p.exists(k, !(k in ['name', 'type', 'mappingMethod']) &&
    ['fileData', 'clientSecret', 'ca', 'bindPassword'].exists(f, p[k][f].name == fault.source))).first()
  provider: fault.provider.or(entry.name)
when: fault
subject: "fault.why.contains('proxyconnect') ? self : config.or(self)"
title: ${if provider}Identity provider ${provider}${else}An identity provider${end} cannot be applied
summary: >-
  The authentication operator refuses ${entry.type.or('the')} provider${? ${provider}}${? (issuer ${entry.openID.issuer})} in oauth/cluster:
  ${fault.why}
cause: >-
  The operator cannot reach the provider's discovery document, or the issuer there differs from the one configured. Logins through it
  fail.
evidence:
- fault
- entry.name
variants:
- name: missing-source
  when: fault.source || fault.why.matches('" not found|missing required key')
  cause: >-
    The Secret or ConfigMap that it names must be in openshift-config, with the expected key (htpasswd, clientSecret, bindPassword or
    ca.crt).
- name: untrusted
  when: fault.why.contains('x509')
  cause: The provider's certificate has expired, or its CA is not in the ConfigMap that the provider's ca field names.
remedy:
- text: Check the Secrets and ConfigMaps that the provider names, and create what is missing.
  command: oc get secrets,configmaps -n openshift-config
- text: Correct or remove the provider.
  command: oc edit oauth cluster
messages: fault
affects:
- operators('authentication')
- "fault.source ? seen(ref('Namespace', 'openshift-authentication').pods()).filter(p, p.status.phase == 'Pending') : null"
references:
- https://github.com/openshift/cluster-authentication-operator/blob/f3df4f5b26043e7c0f2bc724cd3cbc0a2a6d14f7/pkg/controllers/configobservation/oauth/idp_conversions.go
