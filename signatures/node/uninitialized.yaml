version: 1
id: node.uninitialized
about: The cloud controller manager has not initialized a node, so its taint keeps pods off.
severity: error
each: Node
where: self.spec.taints.exists(t, t.key == 'node.cloudprovider.kubernetes.io/uninitialized') && age(self) > '20m'
with:
  logged:
    logs: {namespace: openshift-cloud-controller-manager}
    match: 'error syncing ''(?P<node>[^'']+)'': (?P<error>.*)'
    where: it.node == self.name
  line: seen(logged).first()
group: uninitialized
since: self
title: The cloud provider has not initialized ${if size(members) > 1}${plural(size(members), 'node')}${else}${self.name}${end}
summary: >-
  The taint node.cloudprovider.kubernetes.io/uninitialized is still on ${members.map(n, n.name)} after ${age(self)}.
  ${if line}The cloud controller manager logs:${end} ${abridge(line.error, 450)}
cause: The cloud controller manager lifts the taint once it finds the node's instance. It is down, cannot log in to the provider, or finds no instance of that name.
evidence: ["self.spec.taints.filter(t, t.key.endsWith('uninitialized')).map(t, t.key)", line]
blames: ["ref('Namespace', 'openshift-cloud-controller-manager')"]
echoes: ["'node.cloudprovider.kubernetes.io/uninitialized'"]
affects: [self]
collect: [logged]
remedy:
- text: Read the cloud controller manager's log, and correct its credentials or configuration.
  command: oc get pods -n openshift-cloud-controller-manager
