objects: |
  apiVersion: argoproj.io/v1beta1
  kind: ArgoCD
  metadata: {name: team, namespace: gitops}
  status: {phase: Available}
logs:
- namespace: gitops
  pod: team-server-1
  container: argocd-server
  text: |
    2024-05-01T11:40:00Z level=warning msg="Failed to resync revoked tokens: NOAUTH Authentication required."
    2024-05-01T11:50:00Z level=warning msg="Failed to resync revoked tokens: NOAUTH Authentication required."
    2024-05-01T11:58:00Z level=warning msg="Failed to resync revoked tokens: NOAUTH Authentication required."
tests:
- {name: another password, fires: {subject: ArgoCD gitops/team, says: [refused by Redis, NOAUTH]}}
- {name: it has passed, edit: {"T11:": "T09:"}, healthy: true}
