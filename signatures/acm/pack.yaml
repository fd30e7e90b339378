version: 1
about: Advanced Cluster Management, the multicluster engine and Hive.
kinds:
  MultiClusterHub.operator.open-cluster-management.io:
    ignoreConditions: '.*'
    dependsOn: MultiClusterEngine.multicluster.openshift.io
    servedBy: {kind: Deployment, name: multiclusterhub-operator}
  MultiClusterEngine.multicluster.openshift.io:
    ignoreConditions: '.*'
    servedBy: {kind: Deployment, namespace: '*', name: multicluster-engine-operator}
  ClusterManager.operator.open-cluster-management.io:
    dependsOn: {kind: Deployment, namespace: open-cluster-management-hub}
  MultiClusterObservability.observability.open-cluster-management.io:
    dependsOn: [{kind: StatefulSet, namespace: open-cluster-management-observability}, {kind: Deployment, namespace: open-cluster-management-observability}]
    servedBy: {kind: Deployment, namespace: '*', name: multicluster-observability-operator}
  ManagedCluster.cluster.open-cluster-management.io:
    ignoreConditions: '.*'
    dependsOn:
    - {kind: ClusterDeployment.hive.openshift.io, namespace: '${metadata.name}'}
    - {kind: HostedCluster.hypershift.openshift.io, namespace: '*', name: '${metadata.name}'}
    servedBy: {kind: Deployment, namespace: '*', name: managedcluster-import-controller*}
  # It repeats the ManagedCluster's conditions.
  ManagedClusterInfo.internal.open-cluster-management.io: {ignoreConditions: '.*'}
  ManagedClusterAddOn.addon.open-cluster-management.io:
    ignoreConditions: '.*'
    dependsOn: {kind: ManagedCluster.cluster.open-cluster-management.io, name: '${metadata.namespace}'}
  ManifestWork.work.open-cluster-management.io:
    ignoreConditions: '.*'
    dependsOn: {kind: ManagedCluster.cluster.open-cluster-management.io, name: '${metadata.namespace}'}
  Klusterlet.operator.open-cluster-management.io:
    dependsOn: {kind: Deployment, namespace: '*', name: klusterlet*}
  Placement.cluster.open-cluster-management.io:
    states: {field: 'status.conditions[type=PlacementMisconfigured].status', error: 'True'}
  ClusterDeployment.hive.openshift.io:
    states:
    - {field: spec.powerState, resting: Hibernating}
    - {field: 'status.conditions[type=RequirementsMet].status', error: 'False', grace: 15m}
    - {field: 'status.conditions[type=ProvisionFailed].status', error: 'True'}
    - {field: 'status.conditions[type=ProvisionStopped].status', error: 'True'}
    dependsOn: AgentClusterInstall.extensions.hive.openshift.io
  AgentClusterInstall.extensions.hive.openshift.io:
    dependsOn: Agent.agent-install.openshift.io
with:
  acmCluster: "self.kind == 'ManagedCluster' ? self : get('ManagedCluster.cluster.open-cluster-management.io', self.namespace).or(null)"
  acmAsleep: seen('ClusterDeployment.hive.openshift.io', self.namespace.or(self.name)).exists(d, d.spec.powerState == 'Hibernating')
procedures:
  verifyManaged:
  - text: Verify that its conditions clear.
    command: oc describe ${self}
  importAgain:
  - text: On the hub, fetch the cluster's import manifests, which hold a token, and apply them on the managed cluster. Do not delete the ManagedCluster, which removes its add-ons and workloads.
    command: oc extract secret/${cluster}-import -n ${cluster} --keys=import.yaml
