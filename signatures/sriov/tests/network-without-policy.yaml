objects: |
  {apiVersion: sriovnetwork.openshift.io/v1, kind: SriovNetworkNodePolicy, metadata: {name: p, namespace: sriov}, spec: {resourceName: fast}}
  ---
  {apiVersion: sriovnetwork.openshift.io/v1, kind: SriovNetwork, metadata: {name: net, namespace: sriov, creationTimestamp: "2024-05-01T10:00:00Z"}, spec: {resourceName: quick}}
tests:
- {name: another name, fires: {subject: SriovNetwork sriov/net, says: [quick, fast]}}
- {name: the same name, edit: {quick: fast}, quiet: true}
