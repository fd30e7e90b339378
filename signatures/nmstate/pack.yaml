version: 1
about: Kubernetes NMState.
kinds:
  NMState.nmstate.io:
    dependsOn: {kind: DaemonSet, namespace: '*', name: nmstate-handler}
    servedBy: {kind: Deployment, namespace: '*', name: nmstate-operator}
  NodeNetworkConfigurationPolicy.nmstate.io:
    dependsOn: {kind: NodeNetworkConfigurationEnactment.nmstate.io, labels: {nmstate.io/policy: '${metadata.name}'}}
    servedBy: {kind: DaemonSet, namespace: '*', name: nmstate-handler}
  NodeNetworkConfigurationEnactment.nmstate.io:
    # Available=False also means waiting, or giving way to another node's failure.
    ignoreConditions: '.*'
    servedBy: {kind: DaemonSet, namespace: '*', name: nmstate-handler}
procedures:
  verifyEnacted:
  - text: Verify that every enactment becomes Available.
    command: oc get nnce -l nmstate.io/policy=${policy.name}
