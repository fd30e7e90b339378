objects: |
  apiVersion: servicecatalog.k8s.io/v1beta1
  kind: ServiceInstance
  metadata: {name: db, namespace: shop, creationTimestamp: "2024-05-01T09:00:00Z"}
  spec: {clusterServiceClassExternalName: slate, clusterServicePlanExternalName: small}
  status:
    conditions:
    - {type: Ready, status: "False", reason: ReferencesNonexistentServiceClass, lastTransitionTime: "2024-05-01T09:00:00Z", message: 'The instance references a ClusterServiceClass that does not exist. References a non-existent ClusterServiceClass {ClusterServiceClassExternalName:"slate"} or there is more than one (found: 0)'}
  ---
  apiVersion: servicecatalog.k8s.io/v1beta1
  kind: ServiceBinding
  metadata: {name: db-login, namespace: shop, creationTimestamp: "2024-05-01T09:00:00Z"}
  spec: {instanceRef: {name: db}, secretName: login}
  status:
    conditions:
    - {type: Ready, status: "False", reason: ErrorInstanceNotReady, lastTransitionTime: "2024-05-01T09:00:00Z", message: 'Binding cannot begin because referenced ServiceInstance "shop/db" is not ready'}
tests:
- name: a class
  fires: {subject: ServiceInstance shop/db, says: [class of db, slate], alone: true}
- name: two classes
  edit: {'found: 0': 'found: 2'}
  fires: {subject: ServiceInstance shop/db, variant: ambiguous, alone: true}
- name: a withdrawn plan
  objects: |
    apiVersion: servicecatalog.k8s.io/v1beta1
    kind: ServiceInstance
    metadata: {name: db, namespace: shop, creationTimestamp: "2024-05-01T09:00:00Z"}
    spec: {clusterServiceClassExternalName: slate, clusterServicePlanExternalName: small}
    status:
      conditions:
      - {type: Ready, status: "False", reason: ReferencesDeletedServicePlan, lastTransitionTime: "2024-05-01T09:00:00Z", message: 'ClusterServicePlan (K8S: "p1" ExternalName: "small") has been deleted; cannot provision.'}
  fires: {subject: ServiceInstance shop/db, variant: withdrawn, alone: true}
- name: ready
  edit: {'Ready, status: "False"': 'Ready, status: "True"'}
  healthy: true
- name: a provisioned instance stays
  edit: {"small}\nstatus:": "small}\nstatus:\n  provisionStatus: Provisioned"}
  fires: {subject: ServiceInstance shop/db, says: [Do not delete], omits: [oc delete]}
- name: only the broker is missing
  edit: {"references a ClusterServiceClass that does not exist. References a non-existent ClusterServiceClass": references a non-existent broker}
  fires: {subject: ServiceInstance shop/db, says: [Register the broker again], omits: [oc delete]}
