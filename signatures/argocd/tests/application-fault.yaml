objects: |
  apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata: {name: shop, namespace: gitops, creationTimestamp: "2024-04-01T08:00:00Z"}
  spec: {project: default, source: {repoURL: "https://git.example.com/shop"}, destination: {namespace: shop}}
  status:
    sync: {status: OutOfSync}
    health: {status: Healthy}
    resources: [{group: apps, kind: Deployment, namespace: shop, name: web, health: {status: Healthy}}, {group: route.openshift.io, kind: Route, namespace: shop, name: web, health: {status: Healthy}}, {group: a.example.com, kind: Kiln, name: k, health: {status: Healthy}}]
    conditions: [{type: ComparisonError, message: "rpc error: authentication required"}]
tests:
- name: no credentials
  fires: {subject: Application gitops/shop, says: [cannot log in], alone: true}
- name: a missing path
  edit: {authentication required: app path does not exist}
  fires: {subject: Application gitops/shop, says: [path or revision], alone: true}
- name: another error
  edit: {authentication required: the moon is full}
  quiet: true
- name: an automated sync that failed long ago still stands
  edit:
    'conditions: [{type: ComparisonError, message: "rpc error: authentication required"}]': 'operationState: {phase: Failed, finishedAt: "2024-04-02T09:00:00Z", message: "spec.selector: field is immutable"}'
    'project: default': 'syncPolicy: {automated: {}}'
  fires: {subject: Application gitops/shop, says: [immutable field], alone: true}
- name: a manual one does not
  edit: {'conditions: [{type: ComparisonError, message: "rpc error: authentication required"}]': 'operationState: {phase: Failed, finishedAt: "2024-04-02T09:00:00Z", message: "spec.selector: field is immutable"}'}
  healthy: true
