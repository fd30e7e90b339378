version: 1
id: olm.manifest-rejected
about: The API server rejects one of an operator's manifests as invalid, or as a change to an immutable field.
priority: 71
conclusive: true
recognises: '(?P<kind>[A-Z]\w+)(?P<suffix>[\w.]*) "(?P<name>[^"]+)" is invalid: \[?(?P<field>[^:\s]*)'
where: self.group == 'operators.coreos.com'
with:
  immutable: error.text.matches('field is immutable|may not change once set|cannot change roleRef')
  # Only these are made again from the bundle with nothing lost.
  replaceable: >-
    error.kind in ['Deployment', 'Service', 'Role', 'RoleBinding', 'ClusterRole', 'ClusterRoleBinding', 'PodDisruptionBudget', 'PriorityClass']
title: ${error.kind} ${error.name} of the bundle is invalid
summary: ${trouble.summary}
cause: >-
  The API server refuses ${error.field.or('the manifest')}. The bundle is faulty or does not suit this cluster version, or the Subscription's
  spec.config makes it invalid.
variants:
- name: csv-without-version
  when: error.field.startsWith('metadata.ownerReferences') && error.text.contains('version must not be empty')
  title: The CSV in the operator's bundle has no apiVersion
  cause: >-
    OLM generates ${error.kind} ${error.name} itself, and copies the CSV's apiVersion into its owner reference. The bundle's CSV states none, so the API
    server refuses the ${error.kind}.
  remedy:
  - text: >-
      Have the bundle's author add "apiVersion: operators.coreos.com/v1alpha1" to the CSV, run operator-sdk bundle validate, and publish the bundle and
      its catalog again. Nothing in the cluster is at fault.
  - do: reinstallOperator
    if: ownCSV
- name: immutable
  when: immutable
  title: The upgrade changes an immutable field of ${error.name}
  cause: >-
    The new version changes ${error.field} of the existing ${error.kind} ${error.name}, and that field is immutable. OLM only updates in place,
    so the upgrade never completes.
  remedy:
  - text: Delete the object. OLM creates it from the new version; the operator is down meanwhile.
    command: oc delete ${error.kind.lowerAscii() + error.suffix} ${error.name} -n ${self.namespace}
    destructive: true
    if: replaceable
  - text: >-
      Do not delete the ${error.kind}, since the data or resources that it holds would go with it. Stay on the installed version, and ask the
      vendor for a way to migrate.
    if: '!replaceable'
  - text: If the CSV or InstallPlan stays Failed, delete it and the Subscription, and subscribe again.
    destructive: true
    if: replaceable
remedy:
- text: Install a version in which the vendor has corrected the manifest, or correct spec.config of the Subscription.
- text: Delete the failed object, and subscribe again if OLM does not retry.
  command: oc delete ${self}
  destructive: true
