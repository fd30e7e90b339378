version: 1
id: auth.cloud-credentials-failing
about: The cloud-credential operator cannot provide the credentials that components request.
severity: error
priority: 10
each: [CredentialsRequest.cloudcredential.openshift.io, ClusterOperator]
where: self.kind != 'ClusterOperator' || self.name == 'cloud-credential'
with:
  failing: >-
    seen('CredentialsRequest.cloudcredential.openshift.io').filter(r, ['InsufficientCloudCreds', 'CredentialsProvisionFailure'].exists(t, r.is(t,
    'True') && age(r.condition(t)) > '10m'))
  reported:
    text: operatorFaults(operators('cloud-credential'))
    match: '\d+ of \d+ credentials requests are failing to sync'
  refusal: >-
    self.status.conditions.filter(c, c.status == 'True' && c.type in ['InsufficientCloudCreds', 'CredentialsProvisionFailure']).first()
when: "self.kind == 'ClusterOperator' ? reported && !failing : self in failing"
group: all
title: Cloud credentials cannot be provisioned
summary: >-
  ${if refusal}${self.kind} ${self.name} gets no Secret ${self.spec.secretRef.namespace}/${self.spec.secretRef.name} (${refusal.type}):${end}
  ${refusal.message} ${reported.match}
cause: The root credential in kube-system was removed, has expired or lacks a permission, or the cloud's API cannot be reached.
evidence:
- refusal
- reported
remedy:
- text: Read the cloud's answer.
  command: oc logs deploy/cloud-credential-operator -n openshift-cloud-credential-operator -c cloud-credential-operator --tail 50
- text: Put a valid credential with the documented permissions in the root Secret in kube-system.
messages: refusal
affects: operators('cloud-credential')
echoes: >-
  self.spec.secretRef.name ? '"' + self.spec.secretRef.name + '" not found' : null
references:
- https://github.com/openshift/cloud-credential-operator/blob/b187feee66f4ce0f992059b21a97a2ae88e4cdd9/pkg/operator/credentialsrequest/status.go
