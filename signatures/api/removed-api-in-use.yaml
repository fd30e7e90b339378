version: 1
id: api.removed-api-in-use
about: Workloads still call an API that a later Kubernetes release removes.
severity: info
each: APIRequestCount
where: self.status.removedInRelease && self.status.requestCount > 0
with:
  # These list every API that is served, and need no change.
  callers: >-
    flat(self.status.last24h.map(h, h.byNode.map(n, n.byUser.map(u, u.username)))).distinct().filter(u,
    !u.matches('^system:(kube-|apiserver|admin$|serviceaccount:(kube-system|openshift-(cluster-version|infra|kube-storage-version-migrator|must-gather[^:]*)):)'))
when: callers
title: ${self.name} is in use but removed in ${self.status.removedInRelease}
summary: >-
  ${self.name} had ${plural(self.status.requestCount, 'request')} in the last day, and Kubernetes ${self.status.removedInRelease} removes
  it. Callers: ${callers.take(5)}.
cause: These clients break after the update that brings that release.
evidence: self.status.removedInRelease
remedy:
- text: Move each caller to the API's successor before updating.
  command: oc get apirequestcount ${self.name} -o yaml
