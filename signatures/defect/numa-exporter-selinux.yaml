version: 1
id: defect.numa-exporter-selinux
about: A change of SELinux policy makes the NUMA Resources Operator's node pods crash.
bug: https://issues.redhat.com/browse/COS-3078
versions:
- {from: 4.16.25, fixed: 4.16.27}
- {from: 4.17.7, fixed: 4.17.9}
exposed: clusterCSVs.exists(n, n.startsWith('numaresources-operator.'))
severity: warning
each: Pod
where: podIsDown && podCrashing.name == 'resource-topology-exporter'
with:
  denied:
    text: podLastWords
    match: 'permission denied'
when: "!podLastWords || denied"
suspected: true
group: all
title: The NUMA topology exporter crashes
summary: Container ${podCrashing.name} of ${self} keeps crashing.
cause: A change of SELinux policy makes the NUMA Resources Operator's node pods crash.
evidence: podCrashing.state
remedy:
- text: Schedule urgent pods with the default scheduler, which gives up NUMA alignment. Leave SELinux enforcing.
