version: 1
id: ingress.controller-degraded
about: An IngressController is degraded, unavailable or not admitted.
layer: health
severity: error
priority: 5
each: IngressController
with:
  refused: "self.is('Admitted', 'False') ? self.condition('Admitted') : null"
  fault: refused.or(operatorFaults(self).first())
when: fault && !self.metadata.deletionTimestamp
since: fault
title: IngressController ${self.name} is ${if refused}not admitted${else if self.is('Available', 'False')}unavailable${else}degraded${end}
summary: "${self} reports ${fault.type}=${fault.status} (${fault.reason}): ${fault.message.extract('(?s)state: (.+)').or(fault.message)}"
evidence: fault
remedy:
- text: Read its conditions.
  command: oc describe ${self}
- text: Check its routers.
  command: oc get pods -n openshift-ingress -o wide
messages: fault
collect: self.pods()
affects: "refused ? null : operators('ingress')"
references:
- https://github.com/openshift/cluster-ingress-operator/blob/acca9642a81370bc1a587155f7e1e7998b7c5489/pkg/operator/controller/ingress/status.go
