objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", labels: {app: till}}
  spec: {serviceAccountName: till, containers: [{name: app, image: registry.example.com/till}]}
  status:
    phase: Pending
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]
    containerStatuses:
    - name: app
      image: registry.example.com/till
      state: {waiting: {reason: ErrImagePull, message: "reading manifest latest in registry.example.com/till: unauthorized"}}
  ---
  apiVersion: v1
  kind: Secret
  metadata: {name: vendor, namespace: shop}
  type: kubernetes.io/dockerconfigjson
listed: [Secret/shop]
tests:
- name: not linked
  fires: {subject: Pod shop/till-0, state: suspected, says: [vendor is neither]}
- name: misspelt
  edit: {"serviceAccountName: till": "imagePullSecrets: [{name: vendr}]"}
  fires: {subject: Pod shop/till-0, says: [vendr, unlike vendor], alone: true}
- name: in use, so its credentials are wrong
  edit: {"serviceAccountName: till": "imagePullSecrets: [{name: vendor}]"}
  quiet: true
