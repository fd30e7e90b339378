version: 1
id: mco.node-update-stuck
about: A node has been applying its configuration for hours, with no error reported.
layer: health
severity: error
priority: -10
each: Node
where: self.metadata.annotations['machineconfiguration.openshift.io/state'] in ['Working', 'Rebooting'] && self.spec.unschedulable
with:
  cordoned: self.spec.taints.filter(t, t.key == 'node.kubernetes.io/unschedulable').first().timeAdded
  daemon: seen(self.pods()).filter(p, p.name.startsWith('machine-config-daemon-'))
  errors: seen(daemon.logErrors('machine-config-daemon'))
when: age(cordoned) > '2h'
since: cordoned
title: Node ${self.name} is stuck in its machine config update
summary: >-
  ${self.name} was cordoned ${age(cordoned)} ago to apply ${self.metadata.annotations['machineconfiguration.openshift.io/desiredConfig']}, and is
  still ${self.metadata.annotations['machineconfiguration.openshift.io/state']}. ${if errors}Its daemon keeps logging:${end}
  ${abridge(errors.first().gist, 400)}
evidence: [errors, "self.metadata.annotations['machineconfiguration.openshift.io/state']"]
messages: [errors]
blames: [daemon]
affects: ["self.dependents('MachineConfigPool')", "ref('ClusterOperator', 'machine-config')", "self in cordonedControlPlane ? shortOfReplicas : null"]
collect: ["list('Pod', 'openshift-machine-config-operator')"]
remedy:
- text: Read the log of the daemon on that node, to see which step it waits in.
  command: oc get pods -n openshift-machine-config-operator -l k8s-app=machine-config-daemon --field-selector spec.nodeName=${self.name}
