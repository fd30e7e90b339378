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
