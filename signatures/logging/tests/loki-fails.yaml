objects: |
  apiVersion: loki.grafana.com/v1
  kind: LokiStack
  metadata: {name: store, namespace: logs, creationTimestamp: "2024-04-01T08:00:00Z"}
  spec: {storage: {secret: {name: bucket, type: s3}}}
logs:
- namespace: logs
  pod: store-ingester-0
  container: loki-ingester
  text: |
    2024-05-01T11:40:00Z level=error msg="failed to flush" err="store put chunk: NoSuchBucket"
    2024-05-01T11:50:00Z level=error msg="failed to flush" err="store put chunk: NoSuchBucket"
    2024-05-01T11:58:00Z level=error msg="failed to flush" err="store put chunk: NoSuchBucket"
tests:
- {name: no bucket, fires: {subject: LokiStack logs/store, says: [does not find its bucket, NoSuchBucket]}}
- {name: an untrusted store, edit: {NoSuchBucket: "x509: certificate signed by unknown authority"}, fires: {subject: LokiStack logs/store, says: [does not trust]}}
- {name: another error, edit: {NoSuchBucket: the moon is full}, fires: {subject: LokiStack logs/store, says: [the moon is full]}}
- {name: it has passed, edit: {"T11:": "T09:"}, healthy: true}
