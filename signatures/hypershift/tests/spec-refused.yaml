objects: |
  apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata: {name: blue, namespace: hosted}
  status:
    conditions:
    - {type: Available, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}
    - {type: ValidReleaseImage, status: "False", message: "the latest version supported is: 4.15.0", lastTransitionTime: "2024-05-01T10:00:00Z"}
  ---
  {apiVersion: hypershift.openshift.io/v1beta1, kind: NodePool, metadata: {name: a, namespace: hosted}, spec: {clusterName: blue, replicas: 2},
    status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]}}
tests:
- {name: too new, fires: {subject: HostedCluster hosted/blue, variant: release, says: [4.15.0], alone: true}}
- {name: cloud identity, edit: {ValidReleaseImage: ValidAWSIdentityProvider}, fires: {subject: HostedCluster hosted/blue, variant: cloud-access}}
- {name: not judged, edit: {'Image, status: "False"': 'Image, status: Unknown'}, quiet: true}
