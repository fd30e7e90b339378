objects: |
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {name: daily-1, namespace: adp, creationTimestamp: "2024-05-01T02:00:00Z", labels: {velero.io/schedule-name: daily}}
  spec: {storageLocation: main}
  status: {phase: PartiallyFailed, errors: 1, completionTimestamp: "2024-05-01T02:30:00Z"}
  ---
  apiVersion: velero.io/v1
  kind: BackupStorageLocation
  metadata: {name: main, namespace: adp, creationTimestamp: "2024-04-01T02:00:00Z"}
  status: {phase: Unavailable, message: "api error NoSuchBucket"}
tests:
- {name: no bucket, fires: {subject: BackupStorageLocation adp/main, says: [does not exist], alone: true}}
- {name: available again, edit: {Unavailable: Available}, quiet: true}
