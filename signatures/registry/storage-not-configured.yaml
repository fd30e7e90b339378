version: 1
id: registry.storage-not-configured
about: The image registry is managed but has no storage.
severity: error
each: [ClusterOperator, Config.imageregistry.operator.openshift.io]
where: self.name in ['image-registry', 'cluster'] && self.spec.managementState != 'Removed'
with:
  fault:
    text: operatorFaults(self)
    match:
    - 'storage backend not configured'
    - 'exactly one storage type should be configured[^\n]*'
  config: get('Config.imageregistry.operator.openshift.io', 'cluster').or(null)
  backends: "['s3', 'gcs', 'azure', 'swift', 'ibmcos', 'oss', 'pvc', 'emptyDir']"
  inUse: backends.filter(b, config.status.storage[b] != null).first()
  unwanted: "inUse ? backends.filter(b, b != inUse && config.spec.storage[b] != null).first() : null"
when: fault
subject: get('Config.imageregistry.operator.openshift.io', 'cluster').or(self)
title: The image registry has no usable storage configured
summary: "The registry is Managed, but its operator cannot deploy it: ${fault.gist}"
cause: >-
  ${if fault.match.startsWith('exactly')}spec.storage names more than one backend.${else}spec.storage is empty (StorageNotConfigured). Platforms
  without object storage get no default.${end}
evidence: fault
variants:
- name: several-backends
  when: fault.match.startsWith('exactly')
  remedy:
  - text: Save the configuration. Its status.storage names the backend that holds the images.
    command: oc get configs.imageregistry.operator.openshift.io cluster -o yaml > image-registry.yaml
  - text: Remove only the backend that is not wanted. Images in it are no longer served.
    command: >-
      oc patch configs.imageregistry.operator.openshift.io cluster --type json -p
      '[{"op":"remove","path":"/spec/storage/${unwanted.or('<BACKEND>')}"}]'
    destructive: true
remedy:
- text: Copy the ${inUse} backend from status.storage back into spec.storage. The images are there.
  command: oc edit configs.imageregistry.operator.openshift.io cluster
  if: inUse
- text: >-
    Give it one backend. An empty claim makes the operator create one of 100Gi, ReadWriteMany. On block storage, name a ReadWriteOnce claim of
    your own instead, with one replica and the Recreate strategy.
  command: oc patch configs.imageregistry.operator.openshift.io cluster --type merge -p '{"spec":{"storage":{"pvc":{"claim":""}}}}'
  if: '!inUse'
- text: If no internal registry is wanted, set managementState to Removed. Storage that the operator made is deleted, with its images.
  destructive: true
affects: operators('image-registry')
references:
- https://github.com/openshift/cluster-image-registry-operator/blob/02bb5c2cd4d5f4d277cf987d6f65e58a732aefee/pkg/storage/storage.go
