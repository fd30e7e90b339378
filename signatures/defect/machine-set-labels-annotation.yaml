version: 1
id: defect.machine-set-labels-annotation
about: >-
  The boot image controller misreads a MachineSet's autoscaler annotation that holds several labels, and degrades the machine-config
  operator.
bug: https://issues.redhat.com/browse/MCO-1834
versions:
- {from: 4.19.0, fixed: 4.19.9}
exposed: >-
  clusterPlatform in ['AWS', 'GCP'] && list('MachineSet.machine.openshift.io').exists(s,
  s.metadata.annotations['capacity.cluster-autoscaler.kubernetes.io/labels'].contains(','))
severity: error
each: ClusterOperator
where: self.name == 'machine-config'
with:
  misread:
    text: operatorFaults(self)
    match: 'invalid architecture value found in annotation: ?(?P<value>\S+,\S+)'
when: misread
group: all
title: The machine-config operator misreads a MachineSet's labels annotation
summary: ${self} is degraded, because it takes ${misread.value} for an architecture.
cause: >-
  The boot image controller misreads a MachineSet's autoscaler annotation that holds several labels, and degrades the machine-config
  operator.
explains: [cluster.*]
remedy:
- text: >-
    In each MachineSet, cut the annotation capacity.cluster-autoscaler.kubernetes.io/labels down to its kubernetes.io/arch label. The
    autoscaler then no longer knows the others when it scales from zero.
  command: oc edit machinesets.machine.openshift.io -n openshift-machine-api
