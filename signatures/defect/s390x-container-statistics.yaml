version: 1
id: defect.s390x-container-statistics
about: On s390x, container statistics are malformed, which breaks metrics, autoscaling and eviction.
bug: https://redhat.atlassian.net/browse/OCPNODE-4579
versions:
- {from: 4.22.0, fixed: 4.22.6}
exposed: mainframe
severity: warning
each: HorizontalPodAutoscaler.autoscaling
where: self.is('ScalingActive', 'False', 'FailedGetResourceMetric')
with:
  mainframe: list('Node').exists(n, n.metadata.labels['kubernetes.io/arch'] == 's390x')
  said:
    text: self.condition('ScalingActive')
    match: 'no metrics returned|did not receive metrics'
when: said && mainframe && self.condition('ScalingActive').lasted('10m')
suspected: true
group: all
title: Autoscalers get no metrics on s390x
summary: "${self} is inactive: ${said.text}"
cause: On s390x, container statistics are malformed, which breaks metrics, autoscaling and eviction.
remedy:
- text: Scale the affected workloads by hand, and watch the memory and disks of the nodes.
