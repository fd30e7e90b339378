objects: |
  {apiVersion: cluster.open-cluster-management.io/v1beta1, kind: Placement, metadata: {name: prod, namespace: rules},
    status: {conditions: [{type: PlacementSatisfied, status: "False", reason: NoManagedClusterSetBindings, lastTransitionTime: "2024-05-01T10:00:00Z"}]}}
tests:
- {name: no binding, fires: Placement rules/prod}
- {name: no cluster fits yet, edit: {NoManagedClusterSetBindings: NoManagedClusterMatched}, quiet: true}
