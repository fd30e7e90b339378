objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: ledger, namespace: shop, labels: {app: ledger, tier: back}, creationTimestamp: "2024-05-01T08:00:00Z"}
  spec:
    nodeName: n1
    containers:
    - {name: main, ports: [{containerPort: 7000}], readinessProbe: {tcpSocket: {port: 7000}}}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True", lastTransitionTime: "2024-05-01T08:00:00Z"}]
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: keep, namespace: shop}
  spec: {minAvailable: 1, selector: {matchLabels: {app: leger}}}
listed: [Pod/shop]
tests:
- name: names the near miss
  fires: {subject: PodDisruptionBudget shop/keep, lead: wiring, says: [app=leger, app=ledger]}
- name: it selects the pod
  edit: {leger: ledger}
  quiet: true
