version: 1
id: mco.node-in-several-pools
about: A node matches more than one custom MachineConfigPool, so none of them manages it.
severity: error
each: Node
with:
  pools: seen('MachineConfigPool').filter(p, !(p.name in ['worker', 'master']) && selects(p.spec.nodeSelector, self))
  logged:
    logs: {namespace: openshift-machine-config-operator, container: machine-config-controller}
    match: 'node (?P<node>\S+) belongs to (?P<roles>\d+) custom roles'
    where: it.node == self.name && age(it) < '30m'
when: size(pools) > 1 || !listed('MachineConfigPool') && seen(logged)
group: ${pools}
title: Node ${self.name} belongs to more than one custom pool
summary: >-
  ${members.map(n, n.name)} belongs to ${seen(logged).first().roles.or(size(pools))} custom
  roles${?, matching the node selectors of the pools ${pools.map(p, p.name)}}.
cause: A node may be in one custom pool beside worker. The controller cannot proceed with any other, so it gets no configuration and no update.
evidence: [logged, "pools.map(p, p.spec.nodeSelector)"]
affects: [pools, "ref('ClusterOperator', 'machine-config')"]
remedy:
- text: See which pools' labels the node has.
  command: oc get node ${self.name} --show-labels
- text: Remove the label of all but one custom pool from the node. If its configuration changes, it is drained and rebooted.
  destructive: true
references:
- https://github.com/openshift/machine-config-operator/blob/7ff337a4ffac8e7562692181178ede61e4b2eec5/pkg/helpers/helpers.go
