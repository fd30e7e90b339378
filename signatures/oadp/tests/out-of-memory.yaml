objects: |
  apiVersion: velero.io/v1
  kind: Backup
  metadata: {name: daily-1, namespace: adp, creationTimestamp: "2024-05-01T02:00:00Z", labels: {velero.io/schedule-name: daily}}
  spec: {storageLocation: main}
  status: {phase: PartiallyFailed, errors: 1, completionTimestamp: "2024-05-01T02:30:00Z"}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: node-agent-abcde, namespace: adp, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: node-agent, controller: true}]}
  spec: {containers: [{name: node-agent, resources: {limits: {memory: 1Gi}}}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True"}]
    containerStatuses: [{name: node-agent, ready: true, restartCount: 9, state: {running: {}}, lastState: {terminated: {reason: OOMKilled, exitCode: 137, finishedAt: "2024-05-01T02:20:00Z"}}}]
tests:
- {name: killed, fires: {subject: Pod adp/node-agent-abcde, says: [1Gi], alone: true}}
- {name: killed long ago, edit: {"05-01T02:20": "04-01T02:20"}, quiet: true}
