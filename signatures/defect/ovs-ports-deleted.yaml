version: 1
id: defect.ovs-ports-deleted
about: NetworkManager can delete OVS ports when a node with bridge mappings updates, which cuts the node off.
bug: https://issues.redhat.com/browse/CORENET-6483
versions:
- {from: 4.19.13, fixed: 4.19.19}
exposed: >-
  clusterPlatform in ['BareMetal', 'None', 'OpenStack', 'VSphere'] && (clusterCSVs.exists(n,
  n.startsWith('kubevirt-hyperconverged-operator.')) || seen('NodeNetworkConfigurationPolicy.nmstate.io').exists(p,
  p.spec.desiredState.ovn['bridge-mappings']))
remedy:
- text: Have console access to the nodes before they reboot, and update one node first.
