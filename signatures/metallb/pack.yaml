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
  # These are for a Service as self.
  metallbPoolName: self.metadata.annotations['metallb.io/ip-allocated-from-pool'].or(self.metadata.annotations['metallb.universe.tf/ip-allocated-from-pool'])
  metallbPool: "metallbPoolName ? metallbPools.filter(p, p.name == metallbPoolName).first() : size(metallbPools) == 1 && self.events().exists(e, e.reason == 'IPAllocated') ? metallbPools.first() : null"
  metallbEveryAd: seen(seen('L2Advertisement.metallb.io'), seen('BGPAdvertisement.metallb.io'))
  metallbAds: >-
    metallbEveryAd.filter(a, a.namespace == metallbHome && (!a.spec.ipAddressPools && !a.spec.ipAddressPoolSelectors || metallbPool.name in a.spec.ipAddressPools ||
    a.spec.ipAddressPoolSelectors.exists(s, s.selects(metallbPool))))
procedures:
  verifyAnnounced:
  - text: Verify that the Service has an address and gets a nodeAssigned event.
    command: oc describe ${self}
