version: 1
about: The SR-IOV network operator.
kinds:
  SriovNetworkNodeState.sriovnetwork.openshift.io:
    states: {field: status.syncStatus, error: Failed, message: lastSyncError}
    servedBy: {kind: DaemonSet, name: sriov-network-config-daemon}
  SriovNetworkNodePolicy.sriovnetwork.openshift.io:
    servedBy: {kind: Deployment, name: sriov-network-operator}
  SriovNetwork.sriovnetwork.openshift.io:
    servedBy: {kind: Deployment, name: sriov-network-operator}
with:
  sriovStates: seen('SriovNetworkNodeState.sriovnetwork.openshift.io')
  sriovPolicies: seen('SriovNetworkNodePolicy.sriovnetwork.openshift.io').filter(p, p.name != 'default')
  # The signature gives sriovResources, the resource names without their prefix.
  sriovWaiters: >-
    seen('Pod').filter(p, p.status.phase in ['Pending', 'Failed'] && !p.containers()).filter(p,
    p.spec.containers.exists(c, [c.resources.requests.map(k, k), c.resources.limits.map(k, k)].flat().exists(k, k.contains('/') && k.extract('[^/]+$') in sriovResources)))
procedures:
  editSriovPolicy:
  - text: ${advice} Applying a policy drains the selected nodes and may reboot them. Never select the NIC that carries a node's own network.
    command: oc edit ${policy}
    destructive: true
  verifySriov:
  - text: Verify that the node states are Succeeded, and that the nodes list the resource as allocatable.
    command: oc get sriovnetworknodestates -n ${self.namespace}
