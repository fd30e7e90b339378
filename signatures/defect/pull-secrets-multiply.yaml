version: 1
id: defect.pull-secrets-multiply
about: A controller that strips a ServiceAccount's annotations makes OpenShift create pull secrets without end, which can fill etcd.
bug: https://issues.redhat.com/browse/API-1819
versions:
- {from: 4.16.0, fixed: 4.16.4}
exposed: true
severity: warning
each: ServiceAccount
where: size(self.imagePullSecrets) > 10
with:
  generated: self.imagePullSecrets.filter(s, s.name.contains('-dockercfg-'))
when: size(generated) > 10
suspected: true
group: all
title: A ServiceAccount's pull secrets multiply
summary: ${self} lists ${size(generated)} generated pull secrets, where one is usual.
cause: A controller that strips a ServiceAccount's annotations makes OpenShift create pull secrets without end, which can fill etcd.
evidence: generated.first().name
remedy:
- text: Have the controller that manages the account, such as a GitOps tool, leave its annotations and secrets alone.
