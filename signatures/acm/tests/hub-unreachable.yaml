objects: |
  apiVersion: operator.open-cluster-management.io/v1
  kind: Klusterlet
  metadata: {name: klusterlet}
  spec: {clusterName: east}
  status:
    conditions:
    - {type: HubConnectionDegraded, status: "True", reason: "BootstrapSecretError,HubKubeConfigError", lastTransitionTime: "2024-05-01T10:00:00Z",
      message: 'Failed to create &SelfSubjectAccessReview{Spec:{},} with bootstrap secret: x509: certificate signed by unknown authority'}
tests:
- {name: a new CA, fires: {subject: Klusterlet klusterlet, variant: untrusted, says: [unknown authority, east-import], alone: true}}
- {name: an old token, edit: {"x509: certificate signed by unknown authority": Unauthorized}, fires: {subject: Klusterlet klusterlet, variant: credentials}}
- {name: connected, edit: {'"True"': '"False"'}, quiet: true}
