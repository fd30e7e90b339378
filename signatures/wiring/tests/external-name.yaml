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
  spec: {type: ExternalName, externalName: 192.0.2.4}
logs:
- namespace: shop
  pod: till-0
  container: app
  text: |
    2024-05-01T11:59:00Z FATAL dial tcp: lookup ledger.shop.svc on 172.30.0.10:53: no such host
tests:
- name: an address
  fires: {subject: Service shop/ledger, says: [is an IP address], alone: true}
- name: a host name
  edit: {192.0.2.4: db.example.com}
  quiet: true
