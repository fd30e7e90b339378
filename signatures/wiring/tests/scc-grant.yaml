objects: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: till, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z"}
  spec: {replicas: 1, template: {spec: {serviceAccountName: till}}}
  status:
    conditions:
    - type: ReplicaFailure
      status: "True"
      reason: FailedCreate
      lastTransitionTime: "2024-05-01T10:00:00Z"
      message: 'pods "till-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount]'
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: anyuid, namespace: shop}
  roleRef: {kind: ClusterRole, name: "system:openshift:scc:anyuid"}
  subjects: [{kind: ServiceAccount, name: default, namespace: shop}]
tests:
- name: granted to the default account
  fires: {subject: Deployment shop/till, says: [granted to default], alone: true}
- name: granted to the right one, but not enough
  edit: {"name: default": "name: till"}
  quiet: true
