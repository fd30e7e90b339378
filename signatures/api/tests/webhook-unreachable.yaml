objects: |
  apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata: {name: gate, creationTimestamp: "2024-05-01T09:00:00Z"}
  webhooks: [{name: check.gate.example, failurePolicy: Fail, clientConfig: {service: {namespace: gate, name: gate-hook}}}]
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: cart, namespace: shop, creationTimestamp: "2024-05-01T09:00:00Z"}
  spec: {replicas: 1}
  status:
    conditions:
    - {type: ReplicaFailure, status: "True", reason: FailedCreate, lastTransitionTime: "2024-05-01T11:00:00Z",
      message: 'Internal error occurred: failed calling webhook "check.gate.example": failed to call webhook: Post "https://gate-hook.gate.svc:443/v?timeout=10s": service "gate-hook" not found'}
  ---
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: console, creationTimestamp: "2024-05-01T09:00:00Z"}
  status:
    conditions:
    - {type: Degraded, status: "True", reason: Sync, lastTransitionTime: "2024-05-01T11:00:00Z",
      message: 'SyncDegraded: failed calling webhook "check.gate.example": Post "https://gate-hook.gate.svc:443/v": service "gate-hook" not found'}
tests:
- name: one cause though the backend's namespace was not collected
  fires: {subject: ValidatingWebhookConfiguration gate, variant: left-behind, says: [check.gate.example, gate/gate-hook, -o yaml > gate.yaml], alone: true}
- name: wrong caBundle
  edit: {'service "gate-hook" not found': 'x509: certificate signed by unknown authority'}
  fires: {subject: ValidatingWebhookConfiguration gate, variant: untrusted, says: [caBundle, unknown authority], alone: true}
- name: backend scaled to zero
  edit: {'service "gate-hook" not found': 'no endpoints available for service "gate-hook"'}
  add: |
    apiVersion: v1
    kind: Service
    metadata: {name: gate-hook, namespace: gate, creationTimestamp: "2024-05-01T09:00:00Z"}
    spec: {selector: {app: gate}}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: gatekeeper, namespace: gate, creationTimestamp: "2024-05-01T09:00:00Z"}
    spec: {replicas: 0, template: {metadata: {labels: {app: gate}}}}
  fires: {subject: ValidatingWebhookConfiguration gate, variant: no-endpoints, says: [gatekeeper is scaled to 0], alone: true}
- name: a crashing backend is the cause
  edit: {'service "gate-hook" not found': 'no endpoints available for service "gate-hook"'}
  add: |
    apiVersion: v1
    kind: Service
    metadata: {name: gate-hook, namespace: gate, creationTimestamp: "2024-05-01T09:00:00Z"}
    spec: {selector: {app: gate}}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: gate-1, namespace: gate, creationTimestamp: "2024-05-01T09:00:00Z", labels: {app: gate}}
    status:
      phase: Running
      containerStatuses: [{name: hook, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
      conditions:
      - {type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}
  fires: {subject: ValidatingWebhookConfiguration gate, causedBy: workload.crash-loop}
- name: seen only in an operator's log
  objects: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: gate, creationTimestamp: "2024-05-01T09:00:00Z"}
    webhooks: [{name: check.gate.example, failurePolicy: Fail, clientConfig: {service: {namespace: gate, name: gate-hook}}}]
  logs:
  - namespace: shop
    pod: operator-1
    container: manager
    text: |
      2024-05-01T11:57:00Z {"level":"error","error":"failed calling webhook \"check.gate.example\": context deadline exceeded"}
      2024-05-01T11:58:00Z {"level":"error","error":"failed calling webhook \"check.gate.example\": context deadline exceeded"}
      2024-05-01T11:59:00Z {"level":"error","error":"failed calling webhook \"check.gate.example\": context deadline exceeded"}
  fires: {subject: ValidatingWebhookConfiguration gate, says: [context deadline exceeded]}
- name: one event from a restart of the backend
  objects: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata: {name: gate, creationTimestamp: "2024-05-01T09:00:00Z"}
    webhooks: [{name: check.gate.example, failurePolicy: Fail, clientConfig: {service: {namespace: gate, name: gate-hook}}}]
    ---
    apiVersion: v1
    kind: Event
    metadata: {name: cart-1.failedcreate, namespace: shop}
    involvedObject: {apiVersion: apps/v1, kind: ReplicaSet, name: cart-1, namespace: shop}
    type: Warning
    reason: FailedCreate
    lastTimestamp: "2024-05-01T11:58:00Z"
    message: 'failed calling webhook "check.gate.example": connection refused'
  healthy: true
- name: a message that a healthy condition has kept
  edit: {'status: "True"': 'status: "False"'}
  healthy: true
- name: a webhook that fails open
  edit: {"failurePolicy: Fail": "failurePolicy: Ignore"}
  quiet: true
