objects: |
  {apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, metadata: {name: blue, namespace: hosted}, spec: {pausedUntil: "true", release: {image: "release:2"}},
    status: {version: {history: [{image: "release:1", version: 4.16.1}]}}}
tests:
- {name: paused, fires: {subject: HostedCluster hosted/blue, says: [pausedUntil]}}
- {name: the pause is over, edit: {'"true"': '"2024-04-01T00:00:00Z"'}, quiet: true}
- {name: nothing waits, edit: {"release:2": "release:1"}, healthy: true}
