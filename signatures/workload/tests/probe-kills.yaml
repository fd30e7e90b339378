objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: ledger-0, namespace: shop}
  spec: {containers: [{name: app, livenessProbe: {initialDelaySeconds: 5}}]}
  status:
    phase: Running
    containerStatuses:
    - name: app
      restartCount: 12
      state: {waiting: {reason: CrashLoopBackOff}}
      lastState: {terminated: {exitCode: 137, reason: Error, finishedAt: "2024-05-01T11:58:00Z"}}
  ---
  apiVersion: v1
  kind: Event
  metadata: {name: a, namespace: shop}
  involvedObject: {apiVersion: v1, kind: Pod, name: ledger-0, namespace: shop}
  type: Warning
  reason: Unhealthy
  lastTimestamp: "2024-05-01T11:57:00Z"
  message: 'Liveness probe failed: Get "http://192.0.2.9:8080/healthz": dial tcp 192.0.2.9:8080: connect: connection refused'
tests:
- name: the probe is the cause, not the refused connection
  fires: {subject: Pod shop/ledger-0, says: [liveness probe, initialDelaySeconds 5, /healthz], alone: true}
- name: the program ended by itself
  edit: {"exitCode: 137": "exitCode: 1"}
  quiet: true
- name: a probe failure near the start
  edit: {"restartCount: 12": "restartCount: 0", "waiting: {reason: CrashLoopBackOff}": "running: {}"}
  healthy: true
- name: a probe that leaves no time to start
  objects: |
    apiVersion: v1
    kind: Pod
    metadata: {name: ledger, namespace: shop}
    spec: {containers: [{name: main, livenessProbe: {tcpSocket: {port: 7000}, initialDelaySeconds: 1, periodSeconds: 1, timeoutSeconds: 1, failureThreshold: 1}}]}
    status:
      phase: Running
      conditions: [{type: Ready, status: "False"}]
      containerStatuses: [{name: main, restartCount: 1, lastState: {terminated: {exitCode: 143, finishedAt: "2024-05-01T11:59:50Z"}}}]
    ---
    apiVersion: v1
    kind: Event
    metadata: {name: e1, namespace: shop}
    involvedObject: {kind: Pod, namespace: shop, name: ledger}
    reason: Unhealthy
    lastTimestamp: "2024-05-01T11:59:45Z"
    message: 'Liveness probe failed: dial tcp 10.128.0.5:7000: connect: connection refused'
    ---
    apiVersion: v1
    kind: Event
    metadata: {name: e2, namespace: shop}
    involvedObject: {kind: Pod, namespace: shop, name: ledger}
    reason: Killing
    lastTimestamp: "2024-05-01T11:59:45Z"
    message: Container main failed liveness probe, will be restarted
  logs: []
  fires: {subject: Pod shop/ledger, says: [timing is too tight], omits: [wrong port]}
