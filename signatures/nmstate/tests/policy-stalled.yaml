objects: |
  {apiVersion: nmstate.io/v1, kind: NodeNetworkConfigurationPolicy, metadata: {name: vms}, spec: {nodeSelector: {rack: a}},
    status: {unavailableNodeCount: 1, conditions: [{type: Progressing, status: "True", reason: ConfigurationProgressing, lastTransitionTime: "2024-05-01T10:00:00Z"}]}}
  ---
  {apiVersion: nmstate.io/v1beta1, kind: NodeNetworkConfigurationEnactment, metadata: {name: n1.vms, labels: {nmstate.io/policy: vms}}, status: {conditions: [{type: Pending, status: "True"}]}}
tests:
- {name: a leaked slot, fires: {subject: NodeNetworkConfigurationPolicy vms, variant: slot-held}}
- {name: no node, edit: {ConfigurationProgressing: NoMatchingNode}, fires: {subject: NodeNetworkConfigurationPolicy vms, says: [rack=a]}}
- {name: under way, edit: {"T10:00": "T11:55"}, quiet: true}
