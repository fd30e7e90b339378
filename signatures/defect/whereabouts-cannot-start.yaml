version: 1
id: defect.whereabouts-cannot-start
about: The containers of the Whereabouts reconciler cannot be created, so the network operator never finishes the update.
bug: https://issues.redhat.com/browse/CORENET-6189
versions:
- {from: 4.18.1, fixed: 4.18.22}
exposed: get('Network.operator.openshift.io', 'cluster').spec.additionalNetworks.exists(n, n.rawCNIConfig.contains('whereabouts'))
duringUpdate: true
severity: error
each: Pod
where: self.namespace == 'openshift-multus' && podIsDown && self.name.startsWith('whereabouts')
when: podRefused
group: all
title: The Whereabouts reconciler cannot start
summary: "${self} is in ${podRefused.state.waiting.reason}: ${podRefused.state.waiting.message}"
cause: The containers of the Whereabouts reconciler cannot be created, so the network operator never finishes the update.
evidence: podRefused.state
affects: operators(['network'])
explains: [workload.*, network.rollout-hung]
remedy:
- text: >-
    Unless you need stale addresses to be freed, remove the Whereabouts shim from additionalNetworks until the fix. Pods that attach to
    that network lose it.
  command: oc edit network.operator.openshift.io cluster
  destructive: true
