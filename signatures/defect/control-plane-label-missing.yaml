version: 1
id: defect.control-plane-label-missing
about: The update waits for ever on control-plane nodes that have only the master role label, as in clusters installed before 4.12.
bug: https://issues.redhat.com/browse/MCO-1890
versions:
- {from: 4.19.12, fixed: 4.19.14}
exposed: unlabelled
severity: error
each: Pod
where: >-
  self.namespace == 'openshift-machine-config-operator' && podIsDown && !self.spec.nodeName &&
  self.spec.nodeSelector['node-role.kubernetes.io/control-plane'] != null
with:
  unlabelled: >-
    !list('Node').exists(n, n.metadata.labels['node-role.kubernetes.io/control-plane'] != null) && list('Node').exists(n,
    n.metadata.labels['node-role.kubernetes.io/master'] != null)
when: unlabelled
group: all
title: No node has the control-plane label that the update needs
summary: ${self} selects node-role.kubernetes.io/control-plane, and ${controlPlaneNodes.map(n, n.name)} have only the master label.
cause: The update waits for ever on control-plane nodes that have only the master role label, as in clusters installed before 4.12.
affects: ref('ClusterVersion', 'version')
explains: [workload.*, cluster.update-stalled, cluster.version-failing]
remedy:
- text: Give the control-plane nodes the newer role label.
  command: oc label nodes -l node-role.kubernetes.io/master node-role.kubernetes.io/control-plane= --overwrite
