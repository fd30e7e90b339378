version: 1
id: workload.budget-allows-nothing
about: A disruption budget allows no eviction even with every pod healthy, so it will block the next drain.
layer: health
severity: info
each: PodDisruptionBudget
where: >-
  self.status.expectedPods > 0 && !self.status.disruptionsAllowed && self.status.desiredHealthy >= self.status.expectedPods &&
  !self.namespace.startsWith('openshift-') && !self.name.startsWith('kubevirt-')
with:
  rule: "self.spec.minAvailable != null ? 'minAvailable ' + string(self.spec.minAvailable) : 'maxUnavailable ' + string(self.spec.maxUnavailable.or(0))"
title: Budget ${self.name} can never allow an eviction
summary: ${self} has ${rule} over ${plural(self.status.expectedPods, 'pod')}. A drain of their nodes, as in an update, will wait on it.
evidence: [self.spec.minAvailable, self.spec.maxUnavailable, self.status.expectedPods]
remedy:
- text: Add a replica. If an operator owns the budget, change the operator's resource.
- text: Or, if the application can lose a pod without losing quorum or data, let the budget spare one.
  command: oc patch ${self} --type merge -p '{"spec":{"minAvailable":null,"maxUnavailable":1}}'
  destructive: true
  if: '!self.owner()'
references:
- https://github.com/openshift/runbooks/blob/82bd2d9d3789e76f8a8202f8a9ee0f0639cc5b73/alerts/cluster-kube-controller-manager-operator/PodDisruptionBudgetAtLimit.md
