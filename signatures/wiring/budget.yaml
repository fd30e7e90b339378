version: 1
id: wiring.budget
about: A disruption budget's selector just misses the pods that it is meant to protect.
lead: wiring
each: PodDisruptionBudget
where: "!self.status.expectedPods"
with:
  fault: self.miswired().first()
when: fault.certain || fault && asked(self)
summary: ${self} protects no pod. Its selector is ${fault.has}, but the pods of ${fault.near.name} have ${fault.wants}.
evidence: fault.field
