version: 1
id: wiring.claimed-twice
about: Two disruption budgets cover one pod, or two autoscalers scale one workload.
lead: wiring
each: [PodDisruptionBudget, HorizontalPodAutoscaler]
where: "!platformOwned"
with:
  target: dyn(self.spec).scaleTargetRef
  pod: seen(self.pods()).first()
  rival: >-
    (target ? having('HorizontalPodAutoscaler', 'spec.scaleTargetRef.name', target.name).filter(a, a.namespace == self.namespace && a.spec.scaleTargetRef.kind == target.kind) :
      seen('PodDisruptionBudget', self.namespace).filter(b, pod && b.spec.selector && selects(b.spec.selector, pod))).filter(o, o.name > self.name).first()
when: rival
summary: >-
  ${self} and ${rival} both ${if target}scale ${target.name}, so neither can be relied on${else}cover ${pod}, so it cannot be evicted and its node cannot be
  drained${end}.
evidence: [self, rival]
affects: [pod, rival]
