version: 1
id: defect.oauth-provider-name-with-space
about: The OAuth server panics at start if the name of an identity provider holds a space.
bug: https://issues.redhat.com/browse/AUTH-550
versions:
- {from: 4.17.0, fixed: 4.17.4}
exposed: get('OAuth.config.openshift.io', 'cluster').spec.identityProviders.exists(p, p.name.contains(' '))
severity: error
each: Pod
where: self.namespace == 'openshift-authentication' && podIsDown
with:
  panicked:
    text: podLastWords
    match: 'parsing "(?P<path>/[^"]* [^"]*)": at offset \d+: invalid method'
when: panicked
group: all
title: The OAuth server crashes on an identity provider whose name holds a space
summary: Container ${podCrashing.name} of ${self} keeps crashing as it registers the path ${panicked.path}.
cause: The OAuth server panics at start if the name of an identity provider holds a space.
affects: operators(['authentication'])
explains: [workload.*, auth.*, cluster.*]
remedy:
- text: Rename the provider without spaces. Its users' identities carry the old name, so set mappingMethod to add, or they cannot log in again.
  command: oc edit oauth cluster
  destructive: true
references: https://github.com/openshift/oauth-server/pull/165
