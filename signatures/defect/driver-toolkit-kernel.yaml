version: 1
id: defect.driver-toolkit-kernel
about: The Driver Toolkit is built for another kernel than the nodes run, so drivers do not build with it.
bug: https://redhat.atlassian.net/browse/OCPBUGS-78529
versions:
- {from: 4.16.58, fixed: 4.16.59}
exposed: >-
  clusterCSVs.exists(n,
  n.matches('^(kernel-module-management(.hub)?|nvidia-gpu-addon-operator|amd-gpu-operator|operator-for-ai-chips-on-aws|gpu-operator-certified|habana-ai-operator|intel-device-plugins-operator)[.]'))
severity: warning
each: Pod
where: podIsDown && podCrashing && self.containers().exists(c, c.name.contains('driver-toolkit'))
suspected: true
group: all
title: A driver does not build with the Driver Toolkit
summary: Container ${podCrashing.name} of ${self} keeps crashing.
cause: The Driver Toolkit is built for another kernel than the nodes run, so drivers do not build with it.
evidence: podCrashing.state
remedy:
- text: Keep the pools whose nodes need such drivers paused on the earlier release, or use precompiled drivers.
