objects: |
  apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: ledger, namespace: shop}
  spec: {minAvailable: 2}
  status: {expectedPods: 2, desiredHealthy: 2, currentHealthy: 2, disruptionsAllowed: 0}
tests:
- name: is only advice
  fires: {severity: info, says: [minAvailable 2 over 2 pods]}
- name: used up for the moment
  edit: {"expectedPods: 2": "expectedPods: 3"}
  healthy: true
- name: an operator's budget is not patched
  edit: {"namespace: shop": "namespace: shop, ownerReferences: [{apiVersion: db.example.com/v1, kind: Database, name: ledger}]"}
  fires: {severity: info, omits: [oc patch]}
