version: 1
id: oadp.location-fault
about: Velero cannot use its bucket or a backup repository, for a known reason.
severity: error
each: [BackupStorageLocation.velero.io, BackupRepository.velero.io]
where: self.status.phase in ['Unavailable', 'NotReady'] && !self.metadata.deletionTimestamp
with:
  logged:
    logs: {container: velero}
    match: 'level=error .*backup-?[sS]torage-?[lL]ocation="?(?:[\w-]+/)?(?P<name>[\w.-]+)'
    where: it.name == self.name
  said: >-
    self.status.message.or(seen(logged).first().text.extract('msg=(.*?)(?: error\\.file=| logSource=|$)'))
  # Pattern, title, cause and fix. The first that fits is used.
  table: >-
    [['invalid top-level directories', 'shares its bucket with other data', 'Velero refuses a bucket or prefix that holds foreign top-level directories.', 'Set objectStorage.prefix, or use a bucket of its own, and move existing backups there. Do not delete the other data.'],
    ['x509: ', 'does not trust the certificate of its object storage', 'Velero lacks the CA of the endpoint, or the certificate does not name it or has expired.', 'Put the CA, in base64, into objectStorage.caCert of the location.'],
    ['XAmzContentSHA256Mismatch|(?i)x-amz-(sdk-)?checksum|aws-chunked', 'sends checksums that its object storage refuses', 'This S3 store does not support the checksum algorithm of the AWS plugin.', 'Set config.checksumAlgorithm of the location to the empty text.'],
    ['RequestTimeTooSkewed', 'is refused for its clock', 'The clocks of the node and the object store differ.', 'Synchronize both with a time server.'],
    ['(?i)AuthorizationHeaderMalformed|PermanentRedirect|MissingRegion|BucketRegionError|region (is|must|was)', 'has a wrong or missing region', 'The bucket lies in another region, or none is set.', 'Correct config.region of the location.'],
    ['(?i)InvalidAccessKeyId|SignatureDoesNotMatch|AccessDenied|AuthenticationFailed|AuthorizationFail|AuthorizationPermissionMismatch|AADSTS|invalid_grant|status ?code: 403|WebIdentity', 'is refused by its object storage', 'The credentials are wrong or have expired, or lack the permission for the bucket.', 'Correct the Secret that the credential of the location names, or the policy of the bucket.'],
    ['(?i)NoCredentialProviders|no EC2 IMDS role|failed to get shared config profile|unable to get (secret|credentials)|error (getting|loading) credentials', 'finds no credentials', 'The Secret, its key or the profile in it is missing.', 'Match credential.name, credential.key and config.profile of the location to the Secret.'],
    ['(?i)NoSuchBucket|ContainerNotFound|bucket does ?n.t exist', 'names a bucket that does not exist', 'Velero does not create its bucket.', 'Correct objectStorage.bucket and config.s3Url of the location, or create the bucket.'],
    ['unable to locate \\w+ plugin', 'lacks the plugin of its provider', 'Velero has no plugin for this provider.', 'Add it to spec.configuration.velero.defaultPlugins.'],
    ['no such host', 'names a host that does not resolve', 'The endpoint is wrong, or the bucket name is put before a host that needs path-style addresses.', 'Correct config.s3Url of the location, and set config.s3ForcePathStyle for a store that is not AWS.'],
    ['repository not initialized|Is there a repository at', 'is gone from its bucket', 'The bucket or prefix was changed or emptied after the repository was made.', 'Restore the bucket and prefix. To start afresh, have Velero make the BackupRepository again; older volume backups then stay unreadable.'],
    ['wrong password|invalid repository password|message authentication failed', 'has another password', 'The Secret velero-repo-credentials differs from the one that the repository was made with.', 'Restore the original password. Without it no volume backup in the repository can be read.'],
    ['already locked', 'is locked', 'An interrupted run left its lock behind.', 'When no backup runs on any cluster that uses the bucket, remove the stale lock with restic unlock.']]
  row: table.filter(r, said.matches(r[0])).first()
when: row
group: ${self.kind} ${self.spec.backupStorageLocation.or(self.name)} ${row[1]}
title: ${self.kind} ${self.name} ${row[1]}
summary: "${self}${? (bucket ${self.spec.objectStorage.bucket})} is ${self.status.phase}: ${abridge(said, 600)}"
cause: ${row[2]}
evidence: [self.status.message, self.status.phase]
explains: [object.failing-state, oadp.run-failed]
blames: self.dependencies('BackupStorageLocation.velero.io')
affects: self.dependents().filter(o, o.group == 'velero.io')
remedy:
- text: ${row[3]}
- do: verifyVelero
