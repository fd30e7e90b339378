version: 1
id: network.connectivity-check-failing
about: The cluster's own connectivity checks have long failed to reach a target.
layer: health
severity: warning
priority: 10
each: PodNetworkConnectivityCheck.controlplane.operator.openshift.io
where: self.is('Reachable', 'False') && age(self.condition('Reachable')) > '15m'
with:
  down: self.condition('Reachable')
  target: self.name.extract('-to-(.+)')
  machines: seen('Node').filter(n, self.name.contains(n.name.split('.')[0]))
# Checks of pods and nodes that are gone stay behind, and are no longer run.
when: self.status.failures.exists(f, age(f.time) < '10m')
group: ${target.extract('^(network-check-target|load-balancer|\\w+-apiserver)')}
since: down
title: ${self.spec.targetEndpoint} is unreachable from the pod network
summary: "The check from ${self.spec.sourcePod} to ${target} has failed for ${age(down)}: ${down.message}"
cause: >-
  ${if target.startsWith('network-check-target')}Overlay traffic between the nodes is dropped: a firewall blocks UDP 6081 (Geneve) or 4789 (VXLAN), or
  the network pod of one node is down.${else}The target is down, or a firewall or load balancer drops the connection.${end}
evidence: down
remedy:
- text: See which checks fail, and what their nodes have in common.
  command: >-
    oc get podnetworkconnectivitychecks -n openshift-network-diagnostics -o
    custom-columns='NAME:.metadata.name,REACHABLE:.status.conditions[0].status'
blames:
- machines
- operators('network')
