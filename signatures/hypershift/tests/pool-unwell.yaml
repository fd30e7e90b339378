objects: |
  apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata: {name: a, namespace: hosted}
  spec: {clusterName: blue, replicas: 2}
  status: {conditions: [{type: AllMachinesReady, status: "False", reason: Waiting, lastTransitionTime: "2024-05-01T10:00:00Z"}]}
  ---
  {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: a-1, namespace: hosted-blue, annotations: {hypershift.openshift.io/nodePool: hosted/a}},
    spec: {infrastructureRef: {kind: AWSMachine, name: a-1}}, status: {phase: Provisioning}}
  ---
  {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, metadata: {name: a-1, namespace: hosted-blue},
    status: {conditions: [{type: InstanceReady, status: "False", message: failed to find a subnet in the zone, lastTransitionTime: "2024-05-01T10:00:00Z"}]}}
tests:
- {name: quotes the provider, fires: {subject: NodePool hosted/a, says: [a subnet in the zone], alone: true}}
- {name: no agent, edit: {Waiting: NoSuitableAgents}, fires: {subject: NodePool hosted/a, variant: no-agent}}
- {name: no ignition, edit: {AllMachinesReady: ReachedIgnitionEndpoint}, fires: {subject: NodePool hosted/a, variant: no-ignition}}
- {name: scaled to zero, edit: {"replicas: 2": "replicas: 0"}, quiet: true}
- {name: scaling up, edit: {"T10:00": "T11:45"}, quiet: true}
- name: folds under its agent
  edit: {"kind: AWSMachine": "kind: AgentMachine", infrastructure.cluster.x-k8s.io/v1beta2: capi-provider.agent-install.openshift.io/v1beta1, "{conditions: [{type: InstanceReady": "{agentRef: {namespace: hosts, name: h1}, conditions: [{type: InstanceReady"}
  add: |
    {apiVersion: agent-install.openshift.io/v1beta1, kind: Agent, metadata: {name: h1, namespace: hosts},
      status: {conditions: [{type: Validated, status: "False", reason: ValidationsFailing, message: No eligible disks were found, lastTransitionTime: "2024-05-01T10:00:00Z"}]}}
  fires: {subject: NodePool hosted/a, causedBy: object.failing-condition}
- name: a drain that hangs
  edit: {"{phase: Provisioning}": '{phase: Deleting, conditions: [{type: DrainingSucceeded, status: "False", message: cannot evict db-0, lastTransitionTime: "2024-05-01T10:00:00Z"}]}'}
  fires: {subject: NodePool hosted/a, variant: drain, says: [db-0]}
