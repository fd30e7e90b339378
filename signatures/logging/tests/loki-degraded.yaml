objects: |
  apiVersion: loki.grafana.com/v1
  kind: LokiStack
  metadata: {name: store, namespace: logs, creationTimestamp: "2024-04-01T08:00:00Z"}
  spec: {storage: {secret: {name: bucket, type: s3}}}
  status: {conditions: [{type: Degraded, status: "True", reason: MissingObjectStorageSecret, message: Missing object storage secret}]}
tests:
- {name: no Secret, fires: {subject: LokiStack logs/store, says: [Secret bucket], alone: true}}
- {name: mended, edit: {'"True"': '"False"'}, healthy: true}
