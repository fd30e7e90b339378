version: 1
id: defect.kubelet-config-blocks-pools
about: Some KubeletConfigs and ContainerRuntimeConfigs keep their MachineConfigPool from updating.
bug: https://issues.redhat.com/browse/MCO-1585
versions:
- {from: 4.14.47, fixed: 4.14.51}
- {from: 4.15.45, fixed: 4.15.49}
- {from: 4.16.31, fixed: 4.16.38}
- {from: 4.17.12, fixed: 4.17.23}
- {from: 4.18.1, fixed: 4.18.6}
exposed: >-
  size(list('KubeletConfig.machineconfiguration.openshift.io')) > 0 ||
  size(list('ContainerRuntimeConfig.machineconfiguration.openshift.io')) > 0
severity: warning
each: MachineConfigPool
where: self.is('RenderDegraded', 'True')
with:
  said:
    text: self.condition('RenderDegraded')
    match: 'KubeletConfig|ContainerRuntimeConfig'
when: said
suspected: true
group: all
title: A kubelet or runtime configuration holds up pool ${self.name}
summary: "${self} cannot render: ${said.text}"
cause: Some KubeletConfigs and ContainerRuntimeConfigs keep their MachineConfigPool from updating.
remedy:
- text: >-
    Read which configuration the pool waits for, and compare it with the bug report before you change it: a change reboots the pool's
    nodes.
  command: oc get kubeletconfigs,containerruntimeconfigs -o yaml
