version: 1
id: workload.autoscaler-inactive
about: A HorizontalPodAutoscaler cannot read its metrics or scale its target.
layer: health
severity: warning
each: HorizontalPodAutoscaler
with:
  # The first version of the API keeps the conditions in an annotation.
  conditions: self.status.conditions.or(parse(self.metadata.annotations['autoscaling.alpha.kubernetes.io/conditions']))
  failing: conditions.filter(c, c.type in ['AbleToScale', 'ScalingActive'] && c.status == 'False' && c.reason.matches('^(Failed|Invalid|Ambiguous)')).first()
  target: self.spec.scaleTargetRef
  api: failing.message.extract('(?:custom\\.|external\\.)?metrics\\.k8s\\.io')
when: failing && failing.lastTransitionTime.lasted('10m')
group: "${api.or(self.namespace + failing.reason)}"
since: failing.lastTransitionTime
title: Autoscaler ${self.name} cannot scale ${target.name}
summary: "${self} has reported ${failing.type}=False (${failing.reason}) for ${age(failing.lastTransitionTime)}: ${abridge(failing.message, 400)}"
cause: >-
  ${if failing.message.contains('missing request for')}Utilization is measured against requests, so every container of the pod needs one, sidecars
  included.${else if failing.reason == 'FailedGetScale'}Its scaleTargetRef names a workload that does not exist, or the wrong kind or API
  version.${end}
evidence: [failing, "self.metadata.annotations['autoscaling.alpha.kubernetes.io/conditions']"]
messages: failing.message
blames:
- "api ? ref('APIService', 'v1beta1.' + api) : null"
- "target.kind in ['Deployment', 'StatefulSet', 'DeploymentConfig'] ? ref(target.kind, self.namespace, target.name) : null"
remedy:
- text: Correct the target, its resource requests or the metrics API, as the condition says.
  command: oc describe ${self}
