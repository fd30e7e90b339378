version: 1
id: odf.operator-refuses
about: The ODF or Rook operator will not go on, for too few storage nodes, its key server, an unsupported image or what blocks a deletion.
severity: error
each: [StorageCluster.ocs.openshift.io, CephCluster.ceph.rook.io]
where: "!(self.status.phase in ['Ready', 'Connected', 'Ignored'])"
with:
  refusal:
    text: >-
      [self.status.conditions.filter(c, c.type in ['ReconcileComplete', 'Available', 'Ready'] ? c.status == 'False' : c.status == 'True' || c.type == 'Progressing'),
      self.status.message, self.warnings().filter(e, age(e) < '30m')]
    match:
    - '(?P<nodes>(?i:not enough nodes found)|refusing to deploy \d+ monitors on the same host|cannot start \d+ mons on \d+ node)'
    - '(?P<kms>failed to validate kms connection details|(?i:kms provider is unreachable))'
    - '(?P<version>does not meet the minimum version|allowUnsupported must be set to true)'
    - '(?P<unhealthy>ceph status in namespace \S+ is not healthy, refusing to upgrade)'
    - '(?P<dependents>will not be deleted until all dependents are removed)'
when: refusal && time(refusal).or(self).lasted('10m')
title: ${self.kind} ${self.name} has too few storage nodes
summary: "${self} is ${self.status.phase.or('not ready')}: ${abridge(refusal.text, 450)}"
cause: Ceph needs a node for each monitor and replica, in as many failure domains. ODF counts only nodes labelled cluster.ocs.openshift.io/openshift-storage.
evidence: refusal
explains: [object.failing-state, object.failing-condition, object.stuck-deletion]
affects: self.owner()
blames: "refusal.unhealthy ? cephDaemons.filter(p, !p.is('Ready', 'True')) : null"
remedy:
- text: Label at least three storage nodes, in different zones if there are zones.
  command: oc label node <NODE> cluster.ocs.openshift.io/openshift-storage=
  if: cephSettings.kind == 'StorageCluster'
- text: Add nodes that fit spec.placement, or lower spec.mon.count. Several monitors on one node are only for tests.
  if: cephSettings.kind != 'StorageCluster'
- do: verifyCeph
variants:
- name: key-server
  when: refusal.kms
  title: ${self.kind} ${self.name} cannot use its key management server
  cause: The server is unreachable or sealed, or the address, token or CA in the connection details is wrong.
  remedy:
  - text: Correct the connection details (in ODF the ConfigMap ocs-kms-connection-details) and the token Secret.
  - do: verifyCeph
- name: version
  when: refusal.version
  title: Rook does not support the Ceph image of ${self.name}
  cause: Each Rook release runs only some Ceph releases.
  remedy:
  - text: Set spec.cephVersion.image to a supported release. Never go back to an older one than the daemons run.
    command: oc edit ${cephSettings}
  - do: verifyCeph
- name: update-held
  when: refusal.unhealthy
  severity: warning
  title: Rook holds the update of Ceph until it is healthy
  cause: Restarting daemons of an unhealthy cluster could take its data offline.
  remedy:
  - text: Mend what Ceph reports; the update then goes on. Do not set skipUpgradeChecks.
  - do: verifyCeph
- name: deletion-blocked
  when: refusal.dependents
  title: ${self.kind} ${self.name} is being deleted, but pools or stores still use it
  cause: The operator protects their data. Removing the finalizer lets it tear the cluster down.
  remedy:
  - text: If the deletion was a mistake, leave the finalizer and follow Rook's procedure for restoring a deleted resource. Otherwise remove the dependents that the message names, with their data.
    destructive: true
  - text: Verify the outcome.
    command: oc get ${self}
