objects: |
  apiVersion: observability.openshift.io/v1
  kind: ClusterLogForwarder
  metadata: {name: ship, namespace: logs, creationTimestamp: "2024-04-01T08:00:00Z"}
  spec: {serviceAccount: {name: shipper}, outputs: [{name: far-away, type: http}]}
  status:
    conditions: [{type: Ready, status: "False", reason: ValidationFailure}]
    outputConditions: [{type: observability.openshift.io/ValidOutput-far-away, status: "False", message: "secret[token] not found"}]
tests:
- {name: a missing Secret, fires: {subject: ClusterLogForwarder logs/ship, variant: missing-reference, says: ["secret[token]"], alone: true}}
- name: a missing role
  edit: {"secret[token] not found": "insufficient permissions on service account, not authorized to collect [audit] logs"}
  fires: {subject: ClusterLogForwarder logs/ship, variant: not-authorized}
- name: the older API
  objects: |
    apiVersion: logging.openshift.io/v1
    kind: ClusterLogForwarder
    metadata: {name: instance, namespace: logs, creationTimestamp: "2024-04-01T08:00:00Z"}
    status: {outputs: {far: [{type: Ready, status: "False", reason: Invalid, message: invalid URL}]}}
  fires: {subject: ClusterLogForwarder logs/instance, says: [invalid URL]}
- {name: valid, edit: {'"False"': '"True"'}, healthy: true}
