objects: |
  apiVersion: policy.open-cluster-management.io/v1
  kind: Policy
  metadata: {name: rules.quota, namespace: east}
  spec: {remediationAction: enforce}
  status: {compliant: NonCompliant, details: [{compliant: NonCompliant, history: [{lastTimestamp: "2024-05-01T10:00:00Z", message: "NonCompliant; violation - the quota is absent"}]}]}
tests:
- {name: enforced in vain, fires: {subject: Policy east/rules.quota, says: [the quota is absent]}}
- {name: only informs, edit: {enforce: inform}, healthy: true}
- {name: a broken template, edit: {enforce: inform, violation: template-error}, fires: {subject: Policy east/rules.quota, says: [error in its template]}}
