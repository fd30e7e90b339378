version: 1
about: OADP and Velero.
kinds:
  DataProtectionApplication.oadp.openshift.io:
    servedBy: {kind: Deployment, name: openshift-adp-controller-manager}
  BackupStorageLocation.velero.io:
    states: {field: status.phase, error: Unavailable}
    servedBy: {kind: Deployment, name: velero}
  BackupRepository.velero.io:
    states: {field: status.phase, error: NotReady}
    dependsOn: {kind: BackupStorageLocation.velero.io, name: '${spec.backupStorageLocation}'}
  Schedule.velero.io:
    states: {field: status.phase, error: FailedValidation, message: validationErrors}
    dependsOn: {kind: BackupStorageLocation.velero.io, name: '${spec.template.storageLocation}'}
  DeleteBackupRequest.velero.io:
    states: {field: status.errors, warning: '.+', message: errors}
  # The signatures judge runs and their parts, because only the newest of a series counts.
  Backup.velero.io:
    states: {field: status.phase, normal: '.*'}
    dependsOn: {kind: BackupStorageLocation.velero.io, name: '${spec.storageLocation}'}
    servedBy: {kind: Deployment, name: velero}
  Restore.velero.io:
    states: {field: status.phase, normal: '.*'}
    servedBy: {kind: Deployment, name: velero}
  PodVolumeBackup.velero.io: {states: {field: status.phase, normal: '.*'}}
  PodVolumeRestore.velero.io: {states: {field: status.phase, normal: '.*'}}
  DataUpload.velero.io: {states: {field: status.phase, normal: '.*'}}
  DataDownload.velero.io: {states: {field: status.phase, normal: '.*'}}
with:
  # These are for a Backup or Restore as self.
  veleroRun: self.kind in ['Backup', 'Restore']
  veleroSchedule: self.metadata.labels['velero.io/schedule-name']
  veleroSeries: >-
    self.kind == 'Restore' ? having('Restore.velero.io', 'spec.backupName', self.spec.backupName) :
    veleroSchedule ? seen('Backup.velero.io').filter(b, b.metadata.labels['velero.io/schedule-name'] == veleroSchedule) :
    seen('Backup.velero.io').filter(b, b.spec.includedNamespaces == self.spec.includedNamespaces)
  veleroEnded: time(self.status.completionTimestamp).or(time(self))
  veleroFailed: >-
    self.status.phase in ['Failed', 'PartiallyFailed', 'FailedValidation'] && (veleroSchedule && self.kind == 'Backup' || age(veleroEnded) < '168h') &&
    !veleroSeries.exists(b, b.namespace == self.namespace && time(b) && time(self) && time(b) > time(self) && b.status.phase in ['Completed', 'Failed', 'PartiallyFailed', 'FailedValidation'])
  veleroParts: >-
    (self.kind == 'Backup' ? seen('PodVolumeBackup.velero.io') + seen('DataUpload.velero.io') : seen('PodVolumeRestore.velero.io') + seen('DataDownload.velero.io')).filter(p,
    p.status.phase != 'Completed').filter(p, p.metadata.labels['velero.io/' + self.kind.lowerAscii() + '-name'] == self.name || p.owner() == self)
  veleroUnstarted: self.status.phase.or('New') == 'New'
  veleroAhead: "(self.kind == 'Backup' ? seen('Backup.velero.io', self.namespace) : seen('Restore.velero.io', self.namespace)).filter(b, b.status.phase == 'InProgress' && b != self)"
  veleroHangs: >-
    veleroUnstarted ? !veleroAhead && self.lasted('15m') : self.status.phase.matches('^(InProgress|WaitingFor|Finalizing)') &&
    time(self.status.startTimestamp).or(self).lasted(veleroParts.exists(p, p.status.phase == 'InProgress') ? '5h' : '1h')
  veleroLogged:
    logs: {container: velero|node-agent|restic}
    match: 'level=error msg="(?P<what>[A-Za-z ]{0,30}).* (?:backup|restore)="?(?P<run>[\w./-]+)'
    where: it.run in [self.namespace + '/' + self.name, self.name]
  veleroWords: >-
    flat([self.status.failureReason, self.status.validationErrors, self.status.message, self.status.conditions.filter(c, c.status == 'False').map(c, c.message),
    veleroRun ? [veleroParts.map(p, p.status.message).filter(t, t).take(2), seen(veleroLogged).take(3).map(h,
    h.text.extract('msg=(.*?)(?: error\\.file=| logSource=|$)').replace(' ' + self.kind.lowerAscii() + '=' + h.run, ''))] : []]).filter(t, t).distinct()
  veleroSaid: veleroWords.join('; ')
  veleroSettings: seen('DataProtectionApplication.oadp.openshift.io', self.namespace).first()
  veleroNeeds: >-
    [self.kind == 'Backup' && !self.spec.storageLocation || self.kind == 'Restore' ? seen('BackupStorageLocation.velero.io', self.namespace).filter(l, l.spec.default || veleroSaid.contains(l.name)) :
    self.dependencies('BackupStorageLocation.velero.io'), veleroSaid.matches('(?i)repositor') ? seen('BackupRepository.velero.io', self.namespace) : []]
procedures:
  verifyVelero:
  - text: Make changes to Velero, its node agent and its locations here, because the operator reverts edits to them.
    command: oc edit ${veleroSettings}
    if: veleroSettings
  - text: A run is never retried. Start a new one, and verify that it ends as Completed. Deleting a backup with velero also deletes its data.
    command: oc get ${self.kind.lowerAscii() + 's.velero.io'} -n ${self.namespace} -o custom-columns=NAME:.metadata.name,PHASE:.status.phase
    if: veleroRun
  - text: Verify that its status clears.
    command: oc get ${self} -o jsonpath='{.status}'
    if: '!veleroRun'
