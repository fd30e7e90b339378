version: 1
id: oadp.run-fault
about: A backup or restore failed for a known reason, in its snapshots, node agent, repository, hooks or settings.
severity: error
each: [Backup.velero.io, Restore.velero.io]
where: self.status.phase != 'Completed' && (veleroFailed || veleroHangs) && !self.metadata.deletionTimestamp
with:
  # Name, pattern, title, cause and fix. The first that fits is used.
  table: >-
    [['restart', 'during the server starting|during the node-agent starting|get a podvolume\\w+ with status', 'was cut off by a restart', 'Velero or its node agent restarted during the run, most often because it ran out of memory.', 'See why the pod restarted, and raise podConfig.resourceAllocations of velero or nodeAgent in spec.configuration.'],
    ['agent', 'daemonset pod not found|daemonset not found|node-agent is not running', 'finds no node agent beside its pod', 'File system backup needs a node-agent pod on the node of each pod. It is not enabled, or a taint or selector keeps it off that node.', 'Set spec.configuration.nodeAgent.enable, and give its podConfig the tolerations and nodeSelector for that node.'],
    ['class', '(?i)failed to get volumesnapshotclass', 'finds no VolumeSnapshotClass', 'Velero uses the class of the CSI driver that has the label velero.io/csi-volumesnapshot-class.', 'Label one VolumeSnapshotClass of the driver with velero.io/csi-volumesnapshot-class=true, or use file system backup.'],
    ['snapshot', '(?i)timed out awaiting reconciliation of volumesnapshot|volumesnapshot[^;]*(timed out|deadline exceeded|has error)', 'gets no snapshot in time', 'The CSI driver fails to take the snapshot, or takes longer than csiSnapshotTimeout.', 'Read the error of the VolumeSnapshotContent. If the driver is only slow, raise spec.csiSnapshotTimeout in the backup or schedule.'],
    ['prepare', 'timeout on preparing data (up|down)load', 'cannot start its data mover', 'The temporary claim or pod of the data mover was not ready in time.', 'See why the claim and pod named after the DataUpload or DataDownload wait. If they are only slow, raise dataMovePrepareTimeout of the node agent.'],
    ['timeout', 'timed out waiting for all PodVolume', 'ran out of time for its volumes', 'Copying took longer than the file system timeout, or a restored pod never started.', 'Raise spec.configuration.nodeAgent.timeout and the resources of the node agent, and see that the restored pods start.'],
    ['path', 'expected one matching path|error identifying unique volume path', 'cannot find a volume on its node', 'The pod does not run, or the kubelet keeps its volumes under another path than the node agent mounts.', 'Exclude the volume with the annotation backup.velero.io/backup-volumes-excludes, or correct the host path of the node agent.'],
    ['hook', '(?i)error executing hook', 'has a hook that fails', 'The command of the hook fails or times out in its container, so the data may be inconsistent.', 'Correct the command, container or timeout in the hook annotations of the pod, or in spec.hooks.'],
    ['repository', '(?i)repository (is )?not (ready|initialized)|repository is already locked|wrong password|invalid repository password|Is there a repository at', 'cannot open its backup repository', 'The repository is locked, was removed from the bucket, or has another password.', 'Read the message of the BackupRepository. Never change the password in velero-repo-credentials: older backups need it.'],
    ['location', '(?i)storage ?location[^;]*(not found|read-only)|no default backup ?storage ?location|more than one possible snapshot location', 'names no usable location', 'The location does not exist or is read-only, or none is the default.', 'Name an existing location in the backup or schedule, or mark one in spec.backupLocations as default.'],
    ['backup', 'already exists in object storage', 'has the name of a backup in the bucket', 'An earlier backup, or another cluster on the same prefix, has used the name.', 'Use a new name, and a prefix for each cluster.'],
    ['source', '(?i)error retrieving backup', 'names a backup that is not there', 'The name is wrong, or the backup has expired or is not yet synced from the bucket.', 'Correct spec.backupName, and give the location the bucket and prefix of the source cluster.'],
    ['checksum', 'XAmzContentSHA256Mismatch|(?i)x-amz-(sdk-)?checksum|aws-chunked', 'sends checksums that its object storage refuses', 'This S3 store does not support the checksum algorithm of the AWS plugin. Listing works, so the location looks Available.', 'Set config.checksumAlgorithm of the location to the empty text.'],
    ['write', 'AccessDenied|QuotaExceeded|XMinioStorageFull', 'is refused by its object storage', 'The credentials lack a permission, or the bucket is full. A location is Available as soon as it can be listed.', 'Let the credentials put, get and delete objects, and check the quota of the bucket.'],
    ['plugin', 'unable to locate \\w+ plugin', 'lacks a plugin', 'Velero has no plugin for this provider.', 'Add it to spec.configuration.velero.defaultPlugins.']]
  row: table.filter(r, veleroSaid.matches(r[1])).first()
  node: veleroSaid.extract(r'running state in node ([\w.-]*\w)')
when: row
group: ${self.kind} ${row[0]}
title: ${self.kind} ${self.name} ${row[2]}
summary: "${self}${? (and ${more(members, 'other')})}${? of schedule ${veleroSchedule}} is ${self.status.phase}: ${abridge(veleroWords.filter(t, t.matches(row[1])).first().or(veleroSaid), 600)}"
cause: ${row[3]}
variants:
- {name: past, when: "veleroFailed && !veleroSchedule && age(veleroEnded) > '24h'", severity: warning}
evidence: [self.status.failureReason, self.status.validationErrors, "veleroParts.map(p, p.status.message)", veleroLogged, self.status.phase]
explains: oadp.run-failed
blames:
- "row[0] in ['repository', 'plugin', 'source', 'write'] ? veleroNeeds : null"
- "row[0] == 'location' ? veleroSettings : null"
- "row[0] == 'restart' ? self.servedBy() : null"
- "node ? seen('Pod', self.namespace).filter(p, p.name.startsWith('node-agent-') && p.spec.nodeName.or(node) == node) : null"
- "row[0] == 'prepare' ? seen('Pod', self.namespace).filter(p, veleroParts.exists(v, v.name == p.name)) : null"
remedy:
- text: ${row[4]}
- do: verifyVelero
