objects: |
  apiVersion: argoproj.io/v1beta1
  kind: ArgoCD
  metadata: {name: team, namespace: gitops}
  status: {phase: Available}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: team-repo-server-1, namespace: gitops}
  spec: {containers: [{name: argocd-repo-server, resources: {limits: {memory: 1Gi}}}]}
  status:
    phase: Running
    conditions: [{type: Ready, status: "True"}]
    containerStatuses: [{name: argocd-repo-server, ready: true, restartCount: 9, state: {running: {}}, lastState: {terminated: {reason: OOMKilled, exitCode: 137, finishedAt: "2024-05-01T11:45:00Z"}}}]
tests:
- {name: killed again and again, fires: {subject: Pod gitops/team-repo-server-1, says: [1Gi], alone: true}}
- {name: killed long ago, edit: {"05-01T11": "04-01T11"}, quiet: true}
