version: 1
id: registry.volume-not-shareable
about: The image registry has a ReadWriteOnce volume but more than one pod at a time.
severity: error
each: [ClusterOperator, Config.imageregistry.operator.openshift.io]
where: self.name in ['image-registry', 'cluster']
with:
  config: get('Config.imageregistry.operator.openshift.io', 'cluster').or(null)
  registry: ref('Deployment', 'openshift-image-registry', 'image-registry')
  fault:
    text: "flat([operatorFaults(self), self.is('Progressing', 'True') ? self.condition('Progressing') : null])"
    match:
    - 'cannot use ReadWriteOnce access mode with [^\n]*'
    - 'PVC \S+ does not contain the necessary access modes[^\n]*'
  attach:
    text: >-
      config.spec.replicas > 1 || config.spec.rolloutStrategy == 'RollingUpdate' ? seen(registry.pods()).filter(p, !p.is('Ready', 'True') && age(p) >
      '10m').warnings() : []
    match: 'Multi-Attach error[^\n]*'
when: fault || attach
subject: config.or(self)
title: The registry's ReadWriteOnce volume cannot be shared
summary: >-
  The image registry${if config} has ${plural(config.spec.replicas, 'replica')} and rolloutStrategy ${config.spec.rolloutStrategy.or('RollingUpdate')}
  on claim ${config.spec.storage.pvc.claim.or('image-registry-storage')}, and${end} cannot roll out: ${fault.or(attach).gist}
cause: A ReadWriteOnce volume attaches to one node. A second replica, or the new pod of a rolling update, needs it on another.
remedy:
- text: Run one replica and replace it in place, or move to ReadWriteMany or object storage.
  command: >-
    oc patch configs.imageregistry.operator.openshift.io cluster --type merge -p '{"spec":{"replicas":1,"rolloutStrategy":"Recreate"}}'
  destructive: true
affects:
- operators('image-registry')
- registry
- registry.pods()
references:
- https://github.com/openshift/cluster-image-registry-operator/blob/02bb5c2cd4d5f4d277cf987d6f65e58a732aefee/pkg/storage/pvc/pvc.go
