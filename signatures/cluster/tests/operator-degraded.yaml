objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: service-ca}
  status:
    conditions:
    - {type: Available, status: "True"}
    - {type: Degraded, status: "True", reason: Sync_Error, message: "SyncDegraded: the signer is inconsistent", lastTransitionTime: "2024-05-01T11:20:00Z"}
tests:
- name: quotes the operator
  fires: {subject: ClusterOperator service-ca, says: [the signer is inconsistent], collect: clusteroperator/service-ca, alone: true}
- name: its pod is found without related objects
  add: |
    apiVersion: v1
    kind: Pod
    metadata: {name: signer-0, namespace: openshift-service-ca}
    status:
      phase: Running
      containerStatuses:
      - {name: signer, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}
  fires: {causedBy: workload.crash-loop}
- name: degraded for a minute
  edit: {"11:20:00Z": "11:59:00Z"}
  healthy: true
- name: an install in progress
  add: |
    apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata: {name: version}
    status: {history: [{state: Partial, version: 4.15.3, startedTime: "2024-05-01T11:19:00Z"}]}
  healthy: true
- name: a control plane node reboots for a MachineConfig
  edit: {"11:20:00Z": "11:48:00Z", "SyncDegraded: the signer is inconsistent": "DeploymentDegraded: 1 of 3 requested instances are unavailable"}
  add: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: master}
    status: {conditions: [{type: Updating, status: "True", lastTransitionTime: "2024-05-01T11:40:00Z"}]}
  healthy: true
- name: a release image mismatch is the symptom of the pool that cannot update
  objects: |
    apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: machine-config}
    status: {conditions: [{type: Degraded, status: "True", reason: RequiredPoolsFailed, message: "pool master has not progressed to latest configuration: release image version mismatch for master in rendered-master-1a expected: 4.15.3 got: 4.15.2, retrying"}]}
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: master}
    status:
      conditions:
      - {type: Degraded, status: "True"}
      - {type: RenderDegraded, status: "True", message: "Failed to render configuration for pool master: parsing Ignition config failed"}
  fires: {subject: ClusterOperator machine-config, causedBy: mco.render-failed}
- name: a single replica moves while its node is drained
  objects: |
    apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata: {name: kube-storage-version-migrator}
    status: {conditions: [{type: Available, status: "False", reason: Migrator_Deploying, lastTransitionTime: "2024-05-01T11:59:58Z"}]}
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: worker}
    status: {conditions: [{type: Updating, status: "True"}]}
  healthy: true
