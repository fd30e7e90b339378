version: 1
about: OpenShift Data Foundation, Rook-Ceph and NooBaa.
kinds:
  StorageClass:
    dependsOn:
    - {kind: CephBlockPool.ceph.rook.io, namespace: '${parameters.clusterID}', name: '${parameters.pool}', if: {provisioner: '.+\.rbd\.csi\.ceph\.com'}}
    - {kind: CephFilesystem.ceph.rook.io, namespace: '${parameters.clusterID}', name: '${parameters.fsName}', if: {provisioner: '.+\.cephfs\.csi\.ceph\.com'}}
    - {kind: CephCluster.ceph.rook.io, namespace: '${parameters.clusterID}', if: {provisioner: '.+\.csi\.ceph\.com'}}
  StorageCluster.ocs.openshift.io:
    states: {field: status.phase, error: Error, normal: Ready, resting: Ignored, message: 'status.conditions[status=False].message', since: 'status.conditions[type=Progressing].lastTransitionTime'}
    dependsOn: CephCluster.ceph.rook.io
    servedBy: {kind: Deployment, name: ocs-operator}
  CephCluster.ceph.rook.io:
    # Ceph's own verdict is for odf.ceph-unwell and odf.ceph-fault, which read its codes.
    states: {field: status.phase, error: Failure, normal: [Ready, Connected], since: 'status.conditions[type=Progressing].lastTransitionTime'}
    shields: true
    dependsOn: {kind: Deployment, labels: {rook_cluster: '${metadata.namespace}'}}
    servedBy: {kind: Deployment, namespace: '*', name: rook-ceph-operator}
    settings: StorageCluster.ocs.openshift.io
  CephBlockPool.ceph.rook.io:
    states:
    - {field: status.phase, error: [Failure, ReconcileFailed], normal: [Ready, Connected]}
    - {field: status.mirroringStatus.summary.daemon_health, error: ERROR, warning: WARNING, since: status.mirroringStatus.lastChanged, grace: 15m}
    - {field: status.mirroringStatus.summary.image_health, error: ERROR, warning: WARNING, since: status.mirroringStatus.lastChanged, grace: 15m}
    dependsOn: CephCluster.ceph.rook.io
    servedBy: {kind: Deployment, namespace: '*', name: rook-ceph-operator}
  CephFilesystem.ceph.rook.io:
    states: {field: status.phase, error: [Failure, ReconcileFailed], normal: [Ready, Connected]}
    shields: true
    dependsOn: CephCluster.ceph.rook.io
    servedBy: {kind: Deployment, namespace: '*', name: rook-ceph-operator}
  CephObjectStore.ceph.rook.io:
    states: {field: status.phase, error: [Failure, ReconcileFailed], normal: [Ready, Connected], message: [message, bucketStatus.details]}
    dependsOn: CephCluster.ceph.rook.io
    servedBy: {kind: Deployment, namespace: '*', name: rook-ceph-operator}
  CephObjectStoreUser.ceph.rook.io:
    states: {field: status.phase, error: [Failure, ReconcileFailed], normal: Ready}
    dependsOn: {kind: CephObjectStore.ceph.rook.io, name: '${spec.store}'}
    servedBy: {kind: Deployment, namespace: '*', name: rook-ceph-operator}
  NooBaa.noobaa.io:
    states: {field: status.phase, error: Rejected, normal: Ready, message: 'conditions[type=Available].message', since: 'conditions[type=Available].lastTransitionTime'}
    servedBy: {kind: Deployment, name: noobaa-operator}
  BackingStore.noobaa.io:
    states: {field: status.phase, error: Rejected, normal: Ready, message: 'conditions[type=Available].message', since: 'conditions[type=Available].lastTransitionTime'}
    dependsOn: NooBaa.noobaa.io
    servedBy: {kind: Deployment, name: noobaa-operator}
  BucketClass.noobaa.io:
    states: {field: status.phase, error: Rejected, normal: Ready, message: 'conditions[type=Available].message', since: 'conditions[type=Available].lastTransitionTime'}
    dependsOn: {kind: BackingStore.noobaa.io, name: '${spec.placementPolicy.tiers.backingStores}'}
    servedBy: {kind: Deployment, name: noobaa-operator}
  ObjectBucketClaim.objectbucket.io:
    states: {field: status.phase, error: Failed, normal: [Bound, Released]}
    dependsOn:
    - {kind: BucketClass.noobaa.io, namespace: '*', name: '${spec.additionalConfig.bucketclass}'}
    - {kind: NooBaa.noobaa.io, namespace: '*', if: {spec.storageClassName: '.*noobaa.*'}}
    - {kind: CephObjectStore.ceph.rook.io, namespace: '*', if: {spec.storageClassName: '.*ceph.*'}}
routine:
- logs: {pod: rook-ceph-*}
  match:
  - 'inventory: skipping device'
  - 'failed to (?:get|list) .*PrometheusRule'
  - 'CephCluster \S+ found but skipping reconcile'
  - 'set uid:gid to'
  - 'unable to find a keyring on /etc/ceph'
  - 'has missing NOTIFY_TYPES member'
  - 'Falling back to public interface'
  - 'unable to identify public interface'
  - 'log_to_monitors'
with:
  # These are for a CephCluster or a CephStatus as self. Ceph's command output has more detail and is the later of the two.
  cephReport: "self.kind == 'CephStatus' ? self : size(seen('CephCluster.ceph.rook.io')) == 1 ? seen('CephStatus.winnow').first() : null"
  cephChecks: >-
    cephReport.health == 'HEALTH_OK' ? [] : cephReport.checks.filter(c, !c.muted).map(c, [c.code, c.severity, c.message, c.details]) +
    self.status.ceph.details.filter(k, !cephReport.checks.exists(c, c.code == k)).map(k, [k, self.status.ceph.details[k].severity,
    self.status.ceph.details[k].message, []])
  cephCodes: cephChecks.map(c, c[0]).join(' ')
  cephHealth: cephReport.health.or(self.status.ceph.health)
  cephSince: self.status.ceph.lastChanged
  cephNamespace: self.namespace.or('openshift-storage')
  cephSettings: "seen('StorageCluster.ocs.openshift.io', cephNamespace).first().or(seen('CephCluster.ceph.rook.io', cephNamespace).first())"
  cephDaemons: seen('Pod', cephNamespace).filter(p, p.metadata.labels.app.matches('^rook-ceph-(mon|osd|mgr|mds)$'))
  cephClasses: seen('StorageClass').filter(c, c.provisioner.endsWith('.csi.ceph.com')).map(c, c.name)
  # What waits for a Ceph volume, and has been told nothing but that the driver hangs or that Ceph refuses.
  cephWaiters: >-
    (seen('Pod').filter(p, p.status.phase == 'Pending') + seen('PersistentVolumeClaim').filter(c, c.status.phase == 'Pending')).filter(o,
    o.warnings().exists(e, e.message.contains('operation with the given Volume ID') || e.message.matches('(?i)DeadlineExceeded|deadline exceeded|no space left|quota exceeded|no mds|timed out') &&
    (o.kind == 'Pod' ? o.dependencies('PersistentVolumeClaim') : [o]).exists(c, c.spec.storageClassName in cephClasses || c.spec.storageClassName.contains('ceph'))))
procedures:
  cephToolbox:
  - text: Start the toolbox, in which Ceph's commands run.
    command: oc patch ${cephSettings} --type merge -p '{"spec":{"enableCephTools":true}}'
    if: cephSettings.kind == 'StorageCluster' && !cephSettings.spec.enableCephTools
  verifyCeph:
  - text: Verify that Ceph returns to HEALTH_OK.
    command: oc get cephcluster -n ${cephNamespace} -o jsonpath='{.items[*].status.ceph}'
  verifyCephVolume:
  - text: Verify that it leaves Pending.
    command: oc get ${self} -w
