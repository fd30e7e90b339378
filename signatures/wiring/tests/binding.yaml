objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, labels: {app: till}}
  spec: {serviceAccountName: till, containers: [{name: app}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}]
    containerStatuses: [{name: app, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRoleBinding
  metadata: {name: till}
  roleRef: {kind: ClusterRole, name: till}
  subjects: [{kind: ServiceAccount, name: till, namespace: till-system}]
logs:
- namespace: shop
  pod: till-0
  container: app
  text: |
    2024-05-01T11:59:00Z Error: pods is forbidden: User "system:serviceaccount:shop:till" cannot list resource "pods" in API group "" at the cluster scope
tests:
- name: installed into another namespace
  fires: {subject: ClusterRoleBinding till, says: [in namespace till-system], alone: true}
- name: the binding belongs to a second install
  add: |
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: till, namespace: till-system}
  quiet: true
- name: the namespace is right
  edit: {"namespace: till-system": "namespace: shop"}
  quiet: true
