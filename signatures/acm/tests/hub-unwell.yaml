objects: |
  apiVersion: operator.open-cluster-management.io/v1
  kind: MultiClusterHub
  metadata: {name: hub, namespace: acm}
  status:
    phase: Installing
    components: {search-api: {type: Available, status: "False", message: no replica is up}, console: {type: Available, status: "True"}}
    conditions: [{type: Complete, status: "False", message: Not all hub components ready., lastTransitionTime: "2024-05-01T10:00:00Z"}]
tests:
- {name: names the component, fires: {subject: MultiClusterHub acm/hub, says: [search-api (no replica is up)], omits: [console], alone: true}}
- {name: installing, edit: {"T10:00": "T11:45"}, healthy: true}
- name: folds under the engine's component
  add: |
    {apiVersion: multicluster.openshift.io/v1, kind: MultiClusterEngine, metadata: {name: engine}, status: {phase: Progressing,
      components: [{name: ocm-webhook, type: Available, status: "False"}], conditions: [{type: Available, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]}}
    ---
    {apiVersion: apps/v1, kind: Deployment, metadata: {name: ocm-webhook, namespace: mce}, spec: {replicas: 1},
      status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]}}
  fires: {subject: MultiClusterEngine engine, causedBy: workload.deployment-unavailable}
