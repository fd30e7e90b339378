version: 1
about: MetalLB and FRR-K8s.
kinds:
  Service:
    dependsOn: {kind: Deployment, namespace: metallb-system, name: '*controller', if: {spec.type: LoadBalancer, status.loadBalancer.ingress.ip: ''}}
  MetalLB.metallb.io:
    dependsOn: [{kind: Deployment, name: controller}, {kind: DaemonSet, name: speaker}]
    servedBy: {kind: Deployment, name: metallb-operator-controller-manager}
  IPAddressPool.metallb.io:
    servedBy: {kind: Deployment, name: controller}
  BGPPeer.metallb.io:
    dependsOn: {kind: BFDProfile.metallb.io, name: '${spec.bfdProfile}'}
    servedBy: {kind: DaemonSet, name: speaker}
  ConfigurationState.metallb.io:
    states: {field: status.result, error: Invalid, message: errorSummary}
  FRRNodeState.frrk8s.metallb.io:
    states:
    - {field: status.lastConversionResult, error: '(?is).*(fail|error).*', message: lastConversionResult}
    - {field: status.lastReloadResult, error: '(?is).*(fail|error).*', message: lastReloadResult}
with:
  metallbSpeakers: having('Pod', 'spec.containers.name', 'speaker')
  metallbHome: metallbSpeakers.first().namespace.or(seen('MetalLB.metallb.io').first().namespace).or('metallb-system')
  metallbPools: seen('IPAddressPool.metallb.io', metallbHome)
procedures:
  verifyAnnounced:
  - text: Verify that the Service has an address and gets a nodeAssigned event.
    command: oc describe ${self}
