objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", labels: {app: till}}
  spec: {containers: [{name: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}], containerStatuses: [{name: app, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: ledger, namespace: shop}
  spec: {clusterIP: 172.30.0.9, ports: [{name: sql, port: 3306}]}
  ---
  apiVersion: v1
  kind: Endpoints
  metadata: {name: ledger, namespace: shop}
  subsets: [{addresses: [{ip: 192.0.2.4}], ports: [{name: mysql, port: 3306}]}]
logs:
- namespace: shop
  pod: till-0
  container: app
  text: |
    2024-05-01T11:59:00Z FATAL dial tcp 172.30.0.9:3306: connect: connection refused
tests:
- name: the port names differ
  fires: {subject: Service shop/ledger, says: [named sql, mysql], alone: true}
- name: nobody calls
  edit: {"tcp 172.30.0.9": "tcp 192.0.2.77"}
  fires: {subject: Service shop/ledger, lead: wiring}
- name: they agree
  edit: {"name: mysql": "name: sql"}
  quiet: true
