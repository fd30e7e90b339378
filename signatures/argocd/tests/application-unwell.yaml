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
- name: an unknown error is quoted
  edit: {authentication required: the moon is full}
  fires: {subject: Application gitops/shop, says: [the moon is full], alone: true}
- name: degraded by its workload
  edit: {ComparisonError: OrphanedResourceWarning, Healthy: Degraded}
  add: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop, creationTimestamp: "2024-04-01T08:00:00Z"}
    spec: {replicas: 1}
    status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-05-01T08:00:00Z"}, {type: Progressing, status: "False", reason: ProgressDeadlineExceeded, lastTransitionTime: "2024-05-01T08:00:00Z"}]}
  fires: {subject: Application gitops/shop, causedBy: workload.deployment-unavailable}
- name: out of sync on purpose, and progressing
  edit: {ComparisonError: OrphanedResourceWarning, Healthy: Progressing}
  healthy: true
- name: a sync that waits for a hook
  edit: {'conditions: [{type: ComparisonError, message: "rpc error: authentication required"}]': 'operationState: {phase: Running, startedAt: "2024-05-01T09:00:00Z", message: waiting for completion of hook batch/Job/migrate}'}
  fires: {subject: Application gitops/shop, says: [hangs, Job/migrate]}
- name: self-heal never ends
  edit:
    'conditions: [{type: ComparisonError, message: "rpc error: authentication required"}]': 'operationState: {phase: Succeeded, operation: {sync: {autoHealAttemptsCount: 9}}}'
    'project: default': 'syncPolicy: {automated: {selfHeal: true}}'
    'name: k,': 'name: k, status: OutOfSync,'
  fires: {subject: Application gitops/shop, variant: drifting, says: [Kiln k]}
- name: the repo server is down
  edit: {authentication required: "code = Unavailable desc = dial tcp 172.30.0.9:8081: connect: connection refused"}
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: team-repo-server-1, namespace: gitops, creationTimestamp: "2024-05-01T08:00:00Z"}
    status: {phase: Running, containerStatuses: [{name: argocd-repo-server, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]}
  fires: {subject: Application gitops/shop, causedBy: class.connection-failed}
