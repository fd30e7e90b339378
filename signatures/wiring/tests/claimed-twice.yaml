objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", labels: {app: till}}
  spec: {containers: [{name: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: all, namespace: shop}
  spec: {selector: {matchLabels: {app: till}}, maxUnavailable: 1}
  ---
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: till, namespace: shop}
  spec: {maxUnavailable: 1, selector: {matchLabels: {app: till}}}
tests:
- name: two budgets
  fires: {subject: PodDisruptionBudget shop/all, lead: wiring, says: [shop/till-0]}
- name: each has its own pods
  edit: {"till}}}": "ledger}}}"}
  quiet: true
