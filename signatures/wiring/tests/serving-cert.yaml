objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", labels: {app: till}}
  spec: {containers: [{name: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}], containerStatuses: [{name: app, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: ledger-0, namespace: shop, labels: {app: ledger}}
  spec: {containers: [{name: app}], volumes: [{name: tls, secret: {secretName: stats-tls}}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: ledger, namespace: shop}
  spec: {selector: {app: ledger}, ports: [{port: 443}]}
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: stats, namespace: shop, annotations: {service.beta.openshift.io/serving-cert-secret-name: stats-tls}}
  spec: {selector: {app: ledger}, ports: [{port: 443}]}
logs:
- namespace: shop
  pod: till-0
  container: app
  text: |
    2024-05-01T11:59:00Z FATAL x509: certificate is valid for stats.shop.svc, stats.shop.svc.cluster.local, not ledger.shop.svc
tests:
- name: the other Service's Secret is mounted
  fires: {subject: Service shop/ledger, says: [stats-tls], alone: true}
- name: the certificate comes from elsewhere
  edit: {"secretName: stats-tls": "secretName: own"}
  quiet: true
