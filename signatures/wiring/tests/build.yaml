objects: |
  apiVersion: build.openshift.io/v1
  kind: Build
  metadata: {name: till-1, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {output: {to: {kind: ImageStreamTag, name: "til:latest"}}}
  status: {phase: New, reason: InvalidOutputReference}
  ---
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata: {name: till, namespace: shop}
tests:
- name: the stream is misspelt
  fires: {subject: Build shop/till-1, says: ["til:latest", streams till], alone: true}
- name: it has started since
  edit: {"phase: New": "phase: Running"}
  quiet: true
