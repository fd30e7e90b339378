objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", labels: {app: till}}
  spec: {containers: [{name: app, envFrom: [{configMapRef: {name: till}}]}]}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}], containerStatuses: [{name: app, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: till, namespace: shop}
  data: {ledger-url: x}
logs:
- namespace: shop
  pod: till-0
  container: app
  text: |
    2024-05-01T11:59:00Z FATAL environment variable LEDGER_URL is not set
tests:
- name: the key is spelt differently
  fires: {subject: Pod shop/till-0, says: [is given ledger-url], alone: true}
- name: a whole file under one key
  edit: {"ledger-url: x": "env: LEDGER_URL=x"}
  fires: {subject: Pod shop/till-0, says: [inside one key]}
- name: nothing like it
  edit: {ledger-url: colour}
  quiet: true
