objects: |
  apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata: {name: blue, namespace: hosted, creationTimestamp: "2024-05-01T10:00:00Z"}
  status:
    conditions:
    - {type: Available, status: "False", message: Waiting for hosted control plane, lastTransitionTime: "2024-05-01T10:00:00Z"}
    - {type: InfrastructureReady, status: "False", message: Kube APIServer load balancer is not provisioned, lastTransitionTime: "2024-05-01T10:00:00Z"}
tests:
- {name: the earliest condition, fires: {subject: HostedCluster hosted/blue, says: [InfrastructureReady, is not provisioned], alone: true}}
- name: folds under the Service
  add: |
    {apiVersion: v1, kind: Service, metadata: {name: kube-apiserver, namespace: hosted-blue, creationTimestamp: "2024-05-01T10:00:00Z"}, spec: {type: LoadBalancer}, status: {loadBalancer: {}}}
  fires: {subject: HostedCluster hosted/blue, causedBy: hypershift.endpoint-pending}
- {name: being created, edit: {"T10:00": "T11:52"}, healthy: true}
- name: the guest waits for its workers
  edit: {'type: Available, status: "False"': 'type: Available, status: "True"', InfrastructureReady: ClusterVersionSucceeding}
  add: |
    {apiVersion: hypershift.openshift.io/v1beta1, kind: NodePool, metadata: {name: a, namespace: hosted}, spec: {clusterName: blue, replicas: 2},
      status: {conditions: [{type: AllMachinesReady, status: "False", lastTransitionTime: "2024-05-01T10:05:00Z"}]}}
  fires: {subject: HostedCluster hosted/blue, causedBy: hypershift.pool-unwell}
- name: it is meant to have no workers
  edit: {'type: Available, status: "False"': 'type: Available, status: "True"', InfrastructureReady: ClusterVersionSucceeding}
  add: |
    {apiVersion: hypershift.openshift.io/v1beta1, kind: NodePool, metadata: {name: a, namespace: hosted}, spec: {clusterName: blue, replicas: 0}}
  healthy: true
- name: folds under a component
  edit: {InfrastructureReady: KubeAPIServerAvailable}
  add: |
    {apiVersion: apps/v1, kind: Deployment, metadata: {name: kube-apiserver, namespace: hosted-blue}, spec: {replicas: 1},
      status: {conditions: [{type: Available, status: "False", lastTransitionTime: "2024-05-01T10:00:00Z"}]}}
  fires: {subject: HostedCluster hosted/blue, causedBy: workload.deployment-unavailable}
