objects: |
  apiVersion: oadp.openshift.io/v1alpha1
  kind: DataProtectionApplication
  metadata: {name: main, namespace: adp, creationTimestamp: "2024-04-01T02:00:00Z"}
  status: {conditions: [{type: Reconciled, status: "False", reason: Error, message: 'Secret "cloud-credentials" not found'}]}
tests:
- {name: no Secret, fires: {subject: DataProtectionApplication adp/main, says: [cloud-credentials], alone: true}}
- {name: reconciled, edit: {'"False"': '"True"'}, healthy: true}
