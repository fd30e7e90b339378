objects: |
  apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata: {name: etcd, creationTimestamp: "2024-05-01T09:00:00Z"}
  status:
    conditions:
    - {type: Degraded, status: "True", reason: EtcdCertSignerController_Error, lastTransitionTime: "2024-05-01T11:00:00Z",
      message: "EtcdCertSignerControllerDegraded: [x509: certificate is valid for 10.1.0.3, not 10.1.0.9]"}
  ---
  apiVersion: v1
  kind: Node
  metadata: {name: cp-c, creationTimestamp: "2024-05-01T09:00:00Z"}
  status:
    addresses: [{type: InternalIP, address: 10.1.0.9}]
    conditions:
    - {type: Ready, status: "True", lastTransitionTime: "2024-05-01T11:00:00Z"}
tests:
- name: finds the node
  fires: {subject: Node cp-c, says: [10.1.0.3, 10.1.0.9, cluster-backup.sh, member remove, etcd-peer-cp-c, forceRedeploymentReason], alone: true}
- name: issued again since
  edit: {'Degraded, status: "True"': 'Degraded, status: "False"'}
  healthy: true
- name: a single node must get its address back
  add: |
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata: {name: cluster}
    status: {controlPlaneTopology: SingleReplica}
  fires: {says: [Do not replace], omits: [member remove, oc delete]}
