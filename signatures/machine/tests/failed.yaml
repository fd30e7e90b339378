objects: |
  apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata: {name: elm-worker-a-x1, namespace: openshift-machine-api, creationTimestamp: "2024-05-01T11:00:00Z"}
  status:
    phase: Failed
    errorReason: InvalidConfiguration
    errorMessage: "error launching instance: The image id '[ami-0f00]' does not exist"
tests:
- name: quotes the provider
  fires: {subject: Machine openshift-machine-api/elm-worker-a-x1, says: [ami-0f00, InvalidConfiguration, oc delete], omits: [etcd], alone: true}
- name: retried without end
  edit: {"phase: Failed": "phase: Provisioning"}
  fires: {says: [cannot be created]}
- name: a new Machine
  edit: {"phase: Failed": "phase: Provisioning", "11:00:00Z": "11:58:00Z"}
  healthy: true
- name: a control-plane Machine is not simply deleted
  edit: {"name: elm-worker-a-x1": "name: elm-cp-0, labels: {machine.openshift.io/cluster-api-machine-role: master}"}
  fires: {says: [cluster-backup.sh, every other etcd member is healthy], omits: [oc delete]}
