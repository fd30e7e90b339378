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
  metadata: {name: prices, namespace: shop}
  spec: {clusterIP: 172.30.0.9, selector: {tier: back}, ports: [{port: 80, targetPort: 8080}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: prices-0, namespace: shop, labels: {tier: back}}
  spec: {containers: [{name: app, ports: [{containerPort: 8080}]}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: mailer-0, namespace: shop, labels: {tier: back, role: mail}}
  spec: {containers: [{name: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
logs:
- namespace: shop
  pod: till-0
  container: app
  text: |
    2024-05-01T11:59:00Z Error: Get "http://prices.shop.svc/list": dial tcp 172.30.0.9:80: connect: connection refused
tests:
- name: a stranger takes some calls
  fires: {subject: Service shop/prices, says: [tier=back, mailer-0], alone: true}
- name: the selector is narrow
  edit: {"tier: back, role: mail": "role: mail"}
  quiet: true
