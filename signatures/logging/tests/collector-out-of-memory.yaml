objects: |
  apiVersion: observability.openshift.io/v1
  kind: ClusterLogForwarder
  metadata: {name: ship, namespace: logs, creationTimestamp: "2024-04-01T08:00:00Z"}
  spec: {serviceAccount: {name: shipper}, outputs: [{name: far-away, type: http}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: ship-abcde, namespace: logs, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: ship, controller: true}]}
  spec: {containers: [{name: collector, resources: {limits: {memory: 1Gi}}}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True"}]
    containerStatuses: [{name: collector, ready: true, restartCount: 9, state: {running: {}}, lastState: {terminated: {reason: OOMKilled, exitCode: 137, finishedAt: "2024-05-01T11:45:00Z"}}}]
tests:
- {name: killed, fires: {subject: Pod logs/ship-abcde, says: [1Gi], alone: true}}
- {name: killed long ago, edit: {"05-01T11:45": "04-01T11:45"}, quiet: true}
