version: 1
id: defect.ovn-several-cluster-networks
about: "OVN-Kubernetes fails with two cluster networks of one IP family: the update stops, and new pods get no network."
bug: https://issues.redhat.com/browse/CORENET-5832
versions:
- {from: 4.18.1, fixed: 4.18.9}
exposed: several
severity: warning
each: Pod
where: self.namespace == 'openshift-ovn-kubernetes' && podIsDown
with:
  several: >-
    clusterNetworks.networkType == 'OVNKubernetes' && [true, false].exists(six, size(clusterNetworks.clusterNetwork.filter(n,
    n.cidr.contains(':') == six)) > 1)
when: podCrashing && several
suspected: true
group: all
title: OVN-Kubernetes crashes in a cluster with several pod networks
summary: Container ${podCrashing.name} of ${self} keeps crashing. The cluster networks are ${clusterNetworks.clusterNetwork.map(n, n.cidr)}.
cause: "OVN-Kubernetes fails with two cluster networks of one IP family: the update stops, and new pods get no network."
evidence: podCrashing.state
remedy:
- text: A cluster network cannot be removed. Leave running pods and nodes alone, since new pods would not start.
