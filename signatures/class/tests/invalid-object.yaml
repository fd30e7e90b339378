objects: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: ledger, namespace: shop}
  spec: {replicas: 1}
  status:
    conditions:
    - type: ReplicaFailure
      status: "True"
      lastTransitionTime: "2024-05-01T11:00:00Z"
      message: |-
        MESSAGE
tests:
- name: a bad value
  edit:
    MESSAGE: 'Pod "ledger-1" is invalid: spec.containers[0].volumeMounts[0].name: Not found: "data"'
  fires:
    subject: Deployment shop/ledger
    says: [Pod ledger-1 has an invalid, oc explain pod.spec.containers]
- name: a selector
  edit:
    MESSAGE: 'Deployment.apps "till" is invalid: spec.selector: Invalid value: {"app":"till"}: field is immutable'
  fires:
    subject: Deployment shop/ledger
    variant: immutable
    says: [spec.selector of Deployment till, -o yaml > till.yaml, oc delete deployment.apps till]
- name: a write conflict
  edit:
    MESSAGE: 'Operation cannot be fulfilled on pods "ledger-1": the object has been modified'
  quiet: true
- name: a claim holds data
  edit:
    MESSAGE: 'PersistentVolumeClaim "till" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests'
  fires: {variant: immutable, says: [Do not delete], omits: [oc delete]}
