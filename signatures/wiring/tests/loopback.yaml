objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, labels: {app: till}}
  spec: {containers: [{name: app}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}]
    containerStatuses: [{name: app, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
  ---
  apiVersion: v1
  kind: Event
  metadata: {name: e, namespace: shop}
  involvedObject: {kind: Pod, namespace: shop, name: till-0}
  type: Warning
  reason: Unhealthy
  lastTimestamp: "2024-05-01T11:59:00Z"
  message: "Liveness probe failed: dial tcp 10.128.2.7:5000: connect: connection refused"
logs:
- namespace: shop
  pod: till-0
  container: app
  text: |
    2024-05-01T11:59:00Z * Running on http://127.0.0.1:5000
tests:
- name: the probed port is bound to loopback
  fires: {subject: Pod shop/till-0, says: [listens only on 127.0.0.1], alone: true}
- name: only a side port is
  edit: {"127.0.0.1:5000": "127.0.0.1:6060"}
  quiet: true
