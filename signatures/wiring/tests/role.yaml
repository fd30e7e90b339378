objects: |
  apiVersion: v1
  kind: Pod
  metadata: {name: till-0, namespace: shop, creationTimestamp: "2024-05-01T10:00:00Z", labels: {app: till}}
  spec: {serviceAccountName: till, containers: [{name: app}]}
  status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: "2024-05-01T11:00:00Z"}], containerStatuses: [{name: app, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata: {name: till, namespace: shop}
  roleRef: {kind: Role, name: reader}
  subjects: [{kind: ServiceAccount, name: till, namespace: shop}]
  ---
  apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata: {name: reader, namespace: shop}
  rules: [{apiGroups: [apps], resources: [jobs], verbs: [list]}]
listed: [Role/shop]
logs:
- namespace: shop
  pod: till-0
  container: app
  text: |
    2024-05-01T11:59:00Z Error: jobs is forbidden: User "system:serviceaccount:shop:till" cannot list resource "jobs" in API group "batch" in the namespace "shop"
tests:
- name: another API group
  fires: {subject: Role shop/reader, says: [apps, batch], alone: true}
- name: the role is missing
  edit: {"Role, name: reader": "Role, name: viewer"}
  fires: {subject: RoleBinding shop/till, says: [does not exist]}
- name: the request is for the whole cluster
  edit: {"[apps]": "[batch]", 'in the namespace "shop"': at the cluster scope}
  fires: {subject: RoleBinding shop/till, says: [at the cluster scope]}
- name: the pod runs as default
  edit: {"[apps]": "[batch]", "serviceAccountName: till, ": "", 'shop:till"': 'shop:default"', "ServiceAccount, name: till": "ServiceAccount, name: till-0"}
  fires: {subject: Pod shop/till-0, says: [runs as default]}
- name: nothing was ever granted on jobs
  edit: {"[jobs]": "[pods]"}
  quiet: true
