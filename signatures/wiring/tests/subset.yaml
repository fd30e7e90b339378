objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", labels: {app: till}}
  spec: {containers: [{name: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}], containerStatuses: [{name: app, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: ledger-0, namespace: shop, labels: {app: ledger, version: blue}}
  spec: {containers: [{name: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: ledger, namespace: shop}
  spec: {selector: {app: ledger}, ports: [{port: 80}]}
  ---
  apiVersion: networking.istio.io/v1
  kind: VirtualService
  metadata: {name: ledger, namespace: shop}
  spec: {http: [{route: [{weight: 100, destination: {host: ledger, subset: live}}]}]}
  ---
  apiVersion: networking.istio.io/v1
  kind: DestinationRule
  metadata: {name: ledger, namespace: shop}
  spec: {host: ledger, subsets: [{name: live, labels: {version: green}}]}
logs:
- namespace: shop
  pod: till-0
  container: app
  text: |
    2024-05-01T11:50:00Z ERROR GET http://ledger/: 503 no healthy upstream
    2024-05-01T11:55:00Z ERROR GET http://ledger/: 503 no healthy upstream
    2024-05-01T11:59:00Z ERROR GET http://ledger/: 503 no healthy upstream
tests:
- name: no pod has the labels
  fires: {subject: VirtualService shop/ledger, says: [version=green]}
- name: the subset is not defined
  edit: {"name: live": "name: next"}
  fires: {subject: VirtualService shop/ledger, says: [only next]}
- name: a pod has them
  edit: {green: blue}
  quiet: true
