version: 1
id: cluster.operator-unmanaged
about: An operator is set to Unmanaged, so it neither repairs nor updates its operands.
severity: info
each: [KubeAPIServer, KubeControllerManager, KubeScheduler, Etcd, OpenShiftAPIServer, Authentication.operator.openshift.io, Console.operator.openshift.io,
  Network.operator.openshift.io, DNS.operator.openshift.io, Storage.operator.openshift.io, Config.imageregistry.operator.openshift.io]
where: self.spec.managementState == 'Unmanaged'
with:
  operator: >-
    ref('ClusterOperator', {'KubeAPIServer': 'kube-apiserver', 'KubeControllerManager': 'kube-controller-manager', 'KubeScheduler': 'kube-scheduler',
      'OpenShiftAPIServer': 'openshift-apiserver', 'Config': 'image-registry'}[self.kind].or(self.kind.lowerAscii()))
  version: get('ClusterVersion', 'version').or(null)
  update: version.status.history[0]
  awaited: >-
    update.state == 'Partial' && age(update.startedTime) > '1h' &&
    version.status.conditions.exists(c, c.type in ['Progressing', 'Failing'] && c.message.matches(' ' + operator.name + '(?:$|[ ,])'))
title: The ${operator.name} operator is unmanaged
summary: "${self} has managementState: Unmanaged. ${if awaited}The update to ${update.version} waits for the operator ${operator.name}.${end}"
cause: An unmanaged operator leaves its operands as they are, and never reports a new version.
evidence: [self.spec.managementState]
variants:
- name: blocks-update
  when: awaited
  severity: error
  title: The unmanaged ${operator.name} operator blocks the update
affects: [operator]
remedy:
- text: Find out why it was set to Unmanaged. Save its settings, and every operand that was changed by hand.
  command: oc get ${self} -o yaml > ${operator.name}.yaml
- text: Hand the operands back to the operator. It undoes changes that were made to them by hand.
  command: oc patch ${self} --type merge -p '{"spec":{"managementState":"Managed"}}'
  destructive: true
