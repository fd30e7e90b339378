objects: |
  apiVersion: observability.openshift.io/v1
  kind: ClusterLogForwarder
  metadata: {name: ship, namespace: logs, creationTimestamp: "2024-04-01T08:00:00Z"}
  spec: {serviceAccount: {name: shipper}, outputs: [{name: far-away, type: http}]}
logs:
- namespace: logs
  pod: ship-abcde
  container: collector
  text: |
    2024-05-01T11:40:00Z WARN sink{component_kind="sink" component_id=output_far_away component_type=http}: vector::internal_events::http_client: HTTP error. error=certificate verify failed
    2024-05-01T11:50:00Z WARN sink{component_kind="sink" component_id=output_far_away component_type=http}: vector::internal_events::http_client: HTTP error. error=certificate verify failed
    2024-05-01T11:58:00Z WARN sink{component_kind="sink" component_id=output_far_away component_type=http}: vector::internal_events::http_client: HTTP error. error=certificate verify failed
tests:
- {name: an untrusted receiver, fires: {subject: ClusterLogForwarder logs/ship, says: [far-away, TLS handshake, certificate verify failed]}}
- {name: another error, edit: {certificate verify failed: the moon is full}, fires: {subject: ClusterLogForwarder logs/ship, says: [the moon is full]}}
- {name: it has passed, edit: {"T11:": "T09:"}, healthy: true}
- {name: a short burst, edit: {"11:40": "11:57", "11:50": "11:57"}, healthy: true}
