objects: |
  apiVersion: work.open-cluster-management.io/v1
  kind: ManifestWork
  metadata: {name: addon-search-deploy-0, namespace: east}
  status:
    conditions: [{type: Applied, status: "False", message: Failed to apply manifest work, lastTransitionTime: "2024-05-01T10:00:00Z"}]
    resourceStatus: {manifests: [{resourceMeta: {kind: Job, name: seed}, conditions: [{type: Applied, status: "False", message: the template cannot change}]}]}
  ---
  {apiVersion: addon.open-cluster-management.io/v1alpha1, kind: ManagedClusterAddOn, metadata: {name: search, namespace: east},
    status: {conditions: [{type: Available, status: Unknown, lastTransitionTime: "2024-05-01T10:00:00Z"}]}}
tests:
- {name: quotes the manifest's error, fires: {subject: ManifestWork east/addon-search-deploy-0, says: [Job seed, the template cannot change], alone: true}}
- {name: just created, edit: {"T10:00": "T11:55"}, quiet: true}
