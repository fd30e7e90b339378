version: 1
id: defect.ovn-localnet-without-subnets
about: "OVN-Kubernetes fails on a localnet network without subnets: the update stops, and new workloads get no network."
bug: https://issues.redhat.com/browse/SDN-5485
versions:
- {from: 4.17.0, fixed: 4.17.7}
exposed: bare
severity: warning
each: Pod
where: self.namespace == 'openshift-ovn-kubernetes' && podIsDown
with:
  bare: >-
    list('NetworkAttachmentDefinition.k8s.cni.cncf.io').filter(n, parse(n.spec.config).topology == 'localnet' &&
    !parse(n.spec.config).subnets)
when: podCrashing && bare
suspected: true
group: all
title: OVN-Kubernetes crashes beside a localnet network without subnets
summary: Container ${podCrashing.name} of ${self} keeps crashing, and ${bare.first()} is a localnet without subnets.
cause: "OVN-Kubernetes fails on a localnet network without subnets: the update stops, and new workloads get no network."
evidence: podCrashing.state
remedy:
- text: Find the localnet attachments without subnets. Leave the workloads on them running, since they would not start again.
  command: oc get network-attachment-definitions -A -o yaml
