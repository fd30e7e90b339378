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
  kind: Service
  metadata: {name: till-db, namespace: shop}
  spec: {clusterIP: 172.30.0.9}
logs:
- namespace: shop
  pod: till-0
  container: app
  text: |
    2024-05-01T11:59:00Z ValueError: invalid literal for int() with base 10: 'tcp://172.30.0.9:5432'
tests:
- name: the link is taken for a port
  fires: {says: [TILL_DB_PORT], alone: true}
- name: links are off
  edit: {"spec: {containers": "spec: {enableServiceLinks: false, containers"}
  quiet: true
