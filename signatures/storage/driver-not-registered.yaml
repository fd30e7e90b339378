version: 1
id: storage.driver-not-registered
about: A pod needs a CSI driver that is not running on its node.
layer: health
severity: error
priority: 35
each: Pod
where: self.status.phase == 'Pending' && self.spec.nodeName && !self.metadata.deletionTimestamp
with:
  missing:
    text: self.warnings().filter(e, e.reason in ['FailedMount', 'FailedAttachVolume', 'FailedMapVolume'] && age(e) < '20m')
    match:
    - 'driver name (?P<driver>\S+) not found in the list of registered CSI drivers'
    - 'CSINode \S+ does not contain driver (?P<driver>[\w.-]+)'
  plugins: driverPods(missing.driver, 'registrar')
  local: plugins.filter(p, p.spec.nodeName == self.spec.nodeName)
when: missing && self.lasted('5m') && self.containers().all(c, c.state.waiting.reason in ['ContainerCreating', 'PodInitializing'])
group: ${missing.driver}
since: self
title: CSI driver ${missing.driver} is missing on ${self.spec.nodeName}
summary: "${self}${? (and ${more(members, 'pod')})} on ${self.spec.nodeName} cannot mount its volume: ${abridge(missing.text, 360)}"
cause: >-
  ${if plugins && !local}${plugins.first().workload()} has no pod on that node. Its node selector or tolerations leave the node out.${else if local}Its node
  plugin ${local.first()} is there, but has not registered with the kubelet.${else}The
  driver's node plugin is not installed or not running there, or does not tolerate the node's taints.${end}
explains: [workload.pod-stuck-creating, class.*]
blames: "local ? local : plugins.map(p, p.workload())"
remedy:
- text: See which drivers the node has registered.
  command: oc get csinode ${self.spec.nodeName} -o yaml
- text: Get the driver's DaemonSet to run a healthy pod there.
  command: oc get pods -A -o wide --field-selector spec.nodeName=${self.spec.nodeName}
