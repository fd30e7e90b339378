version: 1
id: oadp.settings-refused
about: The OADP operator refuses a DataProtectionApplication.
severity: error
each: DataProtectionApplication.oadp.openshift.io
where: self.is('Reconciled', 'False') && !self.condition('Reconciled').message.contains('has been modified')
when: time(self.condition('Reconciled')).or(self).lasted('3m')
title: DataProtectionApplication ${self.name} is not reconciled
summary: "The operator refuses ${self}: ${abridge(self.condition('Reconciled').message, 600)}"
cause: Until this is corrected it does not create or update Velero, the node agent or the locations.
evidence: self.condition('Reconciled')
explains: object.failing-condition
affects: seen('Backup.velero.io', self.namespace).filter(b, !b.status.phase)
remedy:
- text: Create the Secret in namespace ${self.namespace}, with the key that the location's credential names. The default for AWS is cloud-credentials with the key cloud.
  if: veleroSaid.matches('(?i)secret')
- text: Give each location an objectStorage.prefix, or set spec.backupImages to false. Backups outside a new prefix are no longer listed.
  if: veleroSaid.contains('prefix')
- do: verifyVelero
