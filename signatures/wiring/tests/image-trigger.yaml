objects: |
  apiVersion: apps.openshift.io/v1
  kind: DeploymentConfig
  metadata: {name: till, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {replicas: 1, triggers: [{type: ImageChange, imageChangeParams: {from: {kind: ImageStreamTag, name: "till:prod"}}}]}
  ---
  apiVersion: image.openshift.io/v1
  kind: ImageStream
  metadata: {name: till, namespace: shop}
  status: {tags: [{tag: latest, items: [{image: "sha256:1"}]}]}
tests:
- name: another tag
  fires: {subject: DeploymentConfig shop/till, says: ["till:prod", only latest]}
- name: the tag exists
  edit: {"tag: latest": "tag: prod"}
  quiet: true
