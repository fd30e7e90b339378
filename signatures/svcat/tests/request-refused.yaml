objects: |
  apiVersion: servicecatalog.k8s.io/v1beta1
  kind: ServiceInstance
  metadata: {name: db, namespace: shop, creationTimestamp: "2024-05-01T09:00:00Z"}
  spec: {clusterServiceClassExternalName: slate, clusterServicePlanExternalName: small}
  status:
    conditions:
    - {type: Ready, status: "False", reason: ProvisionCallFailed, lastTransitionTime: "2024-05-01T09:00:00Z", message: 'Error provisioning ServiceInstance of ClusterServiceClass (K8S: "a1" ExternalName: "slate") at ClusterServiceBroker "quarry": Status: 400; ErrorMessage: ValidationError; Description: size is required; ResponseError: <nil>'}
tests:
- name: bad parameters
  fires: {subject: ServiceInstance shop/db, says: [size is required, oc delete], alone: true}
- name: ready
  edit: {'Ready, status: "False"': 'Ready, status: "True"'}
  healthy: true
- name: a refused update is no reason to deprovision
  edit: {ProvisionCallFailed: UpdateInstanceCallFailed, "  conditions:": "  provisionStatus: Provisioned\n  conditions:"}
  fires: {says: [Do not delete], omits: [oc delete]}
