objects: |
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: guard}
  webhooks: [{name: guard.example.com, failurePolicy: Fail, clientConfig: {service: {namespace: shop, name: guard, port: 9443}}}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: guard, namespace: shop}
  spec: {ports: [{port: 443, targetPort: 9443}]}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: till, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {replicas: 1}
  status:
    conditions:
    - type: ReplicaFailure
      status: "True"
      reason: FailedCreate
      lastTransitionTime: "2024-05-01T10:00:00Z"
      message: 'failed calling webhook "guard.example.com": failed to call webhook: Post "https://guard.shop.svc:9443/": no service port 9443 found for service "guard"'
tests:
- name: the pod's port is named
  fires: {subject: ValidatingWebhookConfiguration guard, says: [port 9443, only 443], alone: true}
- name: the Service offers it
  edit: {"port: 443,": "port: 9443,"}
  quiet: true
