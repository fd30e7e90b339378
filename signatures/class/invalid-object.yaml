version: 1
id: class.invalid-object
about: The API server rejects an object because a field is invalid or cannot be changed.
priority: 68
conclusive: true
recognises:
- '(?P<kind>[A-Z][\w.]+) "(?P<name>[^"]*)" is invalid: \[?(?P<field>[^\s:]+): (?P<reason>.*)'
with:
  kind: error.kind.split('.')[0]
  immutable: >-
    error.reason.extract('field is immutable|is immutable after creation|may not change once set|cannot change roleRef|updates to \\w+ spec
    for fields other than')
  # Only these can be made again from a manifest with nothing lost.
  replaceable: >-
    kind in ['Deployment', 'DaemonSet', 'StatefulSet', 'ReplicaSet', 'Job', 'CronJob', 'Service', 'Route', 'Role', 'RoleBinding', 'ClusterRole',
    'ClusterRoleBinding', 'PodDisruptionBudget', 'PriorityClass', 'StorageClass', 'CSIDriver', 'ConfigMap', 'Secret']
when: '!error.passing'
title: ${kind} ${error.name} has an invalid ${error.field}
summary: "${trouble.summary} ${if immutable && !trouble.summary.contains(immutable)}It ends: ${immutable}.${end}"
cause: The API server's validation refuses this value, so every retry fails alike.
remedy:
- text: Correct ${error.field} in the manifest or custom resource from which the ${kind} is made.
  command: oc explain ${kind.lowerAscii()}.${error.field.split('[')[0]}
variants:
- name: immutable
  when: immutable
  title: ${error.field} of ${kind} ${error.name} cannot be changed
  cause: The field is immutable, and the existing ${kind} has another value than the one being applied.
  remedy:
  - text: Revert the change, or save the object first.
    command: oc get ${error.kind.lowerAscii()} ${error.name} -n ${self.namespace.or('<NAMESPACE>')} -o yaml > ${error.name}.yaml
  - text: Delete it so that it is created anew. What it runs or holds goes with it.
    command: oc delete ${error.kind.lowerAscii()} ${error.name} -n ${self.namespace.or('<NAMESPACE>')}
    destructive: true
    if: replaceable
  - text: Do not delete the ${kind} to get past this, since data or other objects may go with it. Create one under a new name, and move over to that.
    if: '!replaceable'
