version: 1
about: Hosted control planes, and the Cluster API machines of their node pools.
kinds:
  # Their conditions have both polarities and an order of cause, which this pack's signatures know.
  HostedCluster.hypershift.openshift.io:
    ignoreConditions: '.*'
    dependsOn: {kind: HostedControlPlane.hypershift.openshift.io, namespace: '${metadata.namespace}-${metadata.name}'}
    servedBy: {kind: Deployment, namespace: hypershift, name: operator}
  HostedControlPlane.hypershift.openshift.io:
    ignoreConditions: '.*'
    dependsOn: [{kind: StatefulSet, name: etcd}, {kind: Deployment, name: kube-apiserver}]
    servedBy: {kind: Deployment, name: control-plane-operator}
    settings: {kind: HostedCluster.hypershift.openshift.io, name: '${metadata.annotations[hypershift.openshift.io/cluster]}'}
  NodePool.hypershift.openshift.io:
    ignoreConditions: '.*'
    servedBy: {kind: Deployment, namespace: hypershift, name: operator}
  ControlPlaneComponent.hypershift.openshift.io:
    dependsOn: [{kind: Deployment, name: '${metadata.name}'}, {kind: StatefulSet, name: '${metadata.name}'}, HostedControlPlane.hypershift.openshift.io]
  Cluster.cluster.x-k8s.io:
    dependsOn: HostedControlPlane.hypershift.openshift.io
  Pod:
    dependsOn:
    - {kind: StatefulSet, name: etcd, if: {metadata.name: '(kube|openshift|openshift-oauth)-apiserver-.*'}}
    - kind: Deployment
      name: kube-apiserver
      if:
        metadata.name: '(kube-(controller-manager|scheduler)|openshift|oauth|konnectivity|machine|ovnkube|multus|(cluster|hosted|ingress|dns|olm|catalog|csi).*-operator|cluster-(policy-controller|autoscaler)|packageserver)-.*'
with:
  hostedCluster: >-
    self.kind == 'HostedCluster' ? self : self.kind == 'NodePool' ? get('HostedCluster.hypershift.openshift.io', self.namespace, self.spec.clusterName).or(null) :
    seen('HostedCluster.hypershift.openshift.io').filter(c, c.namespace + '-' + c.name == self.namespace).first()
  hostedNamespace: "self.kind == 'HostedControlPlane' ? self.namespace : self.namespace + '-' + self.spec.clusterName.or(self.name)"
  hostedPlane: seen('HostedControlPlane.hypershift.openshift.io', hostedNamespace)
  hostedPools: seen('NodePool.hypershift.openshift.io').filter(p, p.namespace + '-' + p.spec.clusterName == hostedNamespace)
  hostedWorkloads: seen(seen('StatefulSet', hostedNamespace), seen('Deployment', hostedNamespace))
  hostedPaused: self.spec.pausedUntil == 'true' || time(self.spec.pausedUntil) > now()
  poolMachines: >-
    seen('Machine.cluster.x-k8s.io', hostedNamespace).filter(m, m.metadata.annotations['hypershift.openshift.io/nodePool'].or(self.namespace + '/' +
    m.metadata.labels['cluster.x-k8s.io/deployment-name'].or(m.name.extract('^(.+)-\\w+-\\w+$'))) == self.namespace + '/' + self.name)
procedures:
  verifyHosted:
  - text: Verify that its conditions clear.
    command: oc describe ${self}
