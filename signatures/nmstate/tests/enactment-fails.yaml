objects: |
  apiVersion: nmstate.io/v1beta1
  kind: NodeNetworkConfigurationEnactment
  metadata: {name: n1.vms, labels: {nmstate.io/policy: vms, nmstate.io/node: n1}}
  status:
    desiredState: {interfaces: [{name: br9, type: linux-bridge, bridge: {port: [{name: eno1}]}}]}
    conditions: [{type: Failing, status: "True", message: "failed runnig probe 'ping' with eno1"}]
  ---
  {apiVersion: nmstate.io/v1, kind: NodeNetworkConfigurationPolicy, metadata: {name: vms}, status: {conditions: [{type: Degraded, status: 'True', lastTransitionTime: "2024-05-01T10:00:00Z"}]}}
  ---
  {apiVersion: nmstate.io/v1beta1, kind: NodeNetworkState, metadata: {name: n1}, status: {currentState: {interfaces: [{name: eno1, type: ethernet}],
    routes: {running: [{destination: 0.0.0.0/0, next-hop-interface: eno1}]}}}}
tests:
- {name: the only uplink, fires: {subject: NodeNetworkConfigurationPolicy vms, variant: uplink-taken, alone: true}}
- name: no such port
  edit: {"[{name: eno1}]": "[{name: eno7}]", "failed runnig probe 'ping' with eno1": 'DEBUG x\nNmstateError: InvalidArgument: unknown port eno7\n'}
  fires: {subject: NodeNetworkConfigurationPolicy vms, variant: no-interface, says: [unknown port eno7], omits: [DEBUG]}
- {name: only aborted, edit: {"type: Failing": "type: Aborted"}, quiet: true}
- name: a VLAN on a bond of an absent port
  edit:
    "type: linux-bridge, bridge: {port: [{name: eno1}]}}": "type: bond, link-aggregation: {slaves: [eno7]}}, {name: br9.5, type: vlan, vlan: {base-iface: br9}}"
    "failed runnig probe 'ping' with eno1": eno7 is unknown
  fires: {subject: NodeNetworkConfigurationPolicy vms, variant: no-interface, says: ['uses eno7, which']}
- {name: the DNS probe, edit: {"'ping'": "'dns'", "[{name: eno1}]": "[{name: eno2}]"}, fires: {subject: NodeNetworkConfigurationPolicy vms, variant: rolled-back, says: [loses DNS]}}
