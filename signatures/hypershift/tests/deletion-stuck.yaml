objects: |
  apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata: {name: blue, namespace: hosted, deletionTimestamp: "2024-05-01T10:00:00Z", finalizers: [hypershift.openshift.io/finalizer]}
  status: {conditions: [{type: ValidAWSIdentityProvider, status: "False", message: WebIdentityErr, lastTransitionTime: "2024-05-01T09:00:00Z"}]}
tests:
- {name: its identity is gone, fires: {subject: HostedCluster hosted/blue, says: [WebIdentityErr], alone: true}}
- {name: an interrupted command, edit: {hypershift.openshift.io/finalizer: openshift.io/destroy-cluster}, fires: {subject: HostedCluster hosted/blue, says: [interrupted]}}
- {name: under way, edit: {"T10:00": "T11:50"}, quiet: true}
