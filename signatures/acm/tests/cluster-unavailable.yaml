objects: |
  apiVersion: cluster.open-cluster-management.io/v1
  kind: ManagedCluster
  metadata: {name: east}
  spec: {hubAcceptsClient: true}
  status:
    conditions:
    - {type: ManagedClusterJoined, status: "True"}
    - {type: ManagedClusterConditionAvailable, status: Unknown, reason: ManagedClusterLeaseUpdateStopped, message: Registration agent stopped updating its lease., lastTransitionTime: "2024-05-01T10:00:00Z"}
  ---
  {apiVersion: addon.open-cluster-management.io/v1alpha1, kind: ManagedClusterAddOn, metadata: {name: work-manager, namespace: east},
    status: {conditions: [{type: Available, status: Unknown, lastTransitionTime: "2024-05-01T10:00:00Z"}]}}
tests:
- {name: the lease stopped, fires: {subject: ManagedCluster east, says: [its lease], alone: true}}
- {name: denied, edit: {"Client: true": "Client: false"}, fires: {subject: ManagedCluster east, variant: not-accepted}}
- {name: clock, edit: {'ManagedClusterJoined, status: "True"': 'ManagedClusterConditionClockSynced, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"'}, fires: {subject: ManagedCluster east, variant: clock}}
- name: hibernating
  add: |
    {apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, metadata: {name: east, namespace: east}, spec: {installed: true, powerState: Hibernating},
      status: {conditions: [{type: Unreachable, status: "True", lastTransitionTime: "2024-05-01T10:00:00Z"}]}}
  healthy: true
- name: a failed import
  edit: {'ManagedClusterJoined, status: "True"': 'ManagedClusterImportSucceeded, status: "False", reason: ManagedClusterImportFailed, message: AutoImportSecretInvalid, lastTransitionTime: "2024-05-01T10:00:00Z"'}
  fires: {subject: ManagedCluster east, variant: import-fails, says: [AutoImportSecretInvalid], alone: true}
- name: its request waits
  add: "{apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, metadata: {name: east-a, labels: {open-cluster-management.io/cluster-name: east}}}"
  fires: {subject: ManagedCluster east, variant: unapproved}
