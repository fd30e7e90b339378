objects: |
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {name: daily-1, namespace: adp, creationTimestamp: "2024-05-01T02:00:00Z", labels: {velero.io/schedule-name: daily}}
  spec: {storageLocation: main}
  status: {phase: PartiallyFailed, errors: 1, completionTimestamp: "2024-05-01T02:30:00Z"}
logs:
- {namespace: adp, pod: velero-1, container: velero, text: '2024-05-01T02:10:00Z level=error msg="Error backing up item" backup=adp/daily-1 error="daemonset pod not found in running state in node n1" logSource="x"'}
tests:
- name: the log's reason is quoted
  edit: {daemonset pod not found: the moon is full}
  fires: {subject: Backup adp/daily-1, says: [the moon is full], alone: true}
- name: so is that of a volume
  logs: []
  add: |
    apiVersion: velero.io/v2alpha1
    kind: DataUpload
    metadata: {name: daily-1-x, namespace: adp, creationTimestamp: "2024-05-01T02:00:00Z", labels: {velero.io/backup-name: daily-1}}
    status: {phase: Failed, message: the sun is down}
  fires: {subject: Backup adp/daily-1, says: [the sun is down], alone: true}
- name: a good one followed
  add: |
    apiVersion: velero.io/v1
    kind: Backup
    metadata: {name: daily-2, namespace: adp, creationTimestamp: "2024-05-01T08:00:00Z", labels: {velero.io/schedule-name: daily}}
    status: {phase: Completed}
  healthy: true
- name: nobody takes it up
  edit: {'phase: PartiallyFailed, errors: 1, completionTimestamp: "2024-05-01T02:30:00Z"': '', daemonset pod not found: x}
  fires: {subject: Backup adp/daily-1, says: [stays New]}
- name: a restore whose volume waits
  add: |
    apiVersion: velero.io/v1
    kind: Restore
    metadata: {name: back, namespace: adp, creationTimestamp: "2024-05-01T06:00:00Z"}
    spec: {backupName: daily-1}
    status: {phase: InProgress}
    ---
    apiVersion: velero.io/v1
    kind: PodVolumeRestore
    metadata: {name: back-x, namespace: adp, labels: {velero.io/restore-name: back}}
  fires: {subject: Restore adp/back, says: [PodVolumeRestore back-x (New)]}
