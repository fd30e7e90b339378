objects: |
  {apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster,
    metadata: {name: east, deletionTimestamp: "2024-05-01T10:00:00Z", finalizers: [cluster.open-cluster-management.io/api-resource-cleanup]}}
  ---
  {apiVersion: addon.open-cluster-management.io/v1alpha1, kind: ManagedClusterAddOn,
    metadata: {name: search, namespace: east, deletionTimestamp: "2024-05-01T10:00:00Z", finalizers: [addon.open-cluster-management.io/addon-pre-delete]}}
tests:
- {name: an add-on holds it, fires: {subject: ManagedCluster east, says: [addon-pre-delete, offline], alone: true}}
- {name: under way, edit: {"T10:00": "T11:58"}, healthy: true}
