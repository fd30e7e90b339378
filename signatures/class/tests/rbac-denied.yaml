objects: |
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: ledger, namespace: shop}
  spec: {replicas: 1}
  status:
    conditions:
    - type: ReplicaFailure
      status: "True"
      lastTransitionTime: "2024-05-01T11:00:00Z"
      message: 'leases is forbidden: User "system:serviceaccount:shop:ledger" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "shop"'
tests:
- name: the current wording
  fires:
    subject: Deployment shop/ledger
    says: [cannot get leases.coordination.k8s.io in namespace shop, --serviceaccount shop:ledger -n shop]
    alone: true
- name: the OpenShift 3 wording for patch
  edit:
    'get resource "leases" in API group "coordination.k8s.io" in the namespace "shop"': '"patch" "routes.route.openshift.io/status" with name "x" in project ""'
  fires:
    says: [cannot patch routes.route.openshift.io/status at the cluster scope, create clusterrolebinding]
- name: admission also says forbidden
  edit:
    'User "system:serviceaccount:shop:ledger" cannot get resource': 'the plug-in refused'
  quiet: true
- name: no command grants Secrets
  edit: {'"leases" in API group "coordination.k8s.io"': '"secrets" in API group ""'}
  fires: {says: [for named objects only], omits: [oc create]}
- name: nor the right to bind roles
  edit: {'get resource "leases" in API group "coordination.k8s.io"': 'create resource "rolebindings" in API group "rbac.authorization.k8s.io"'}
  fires: {says: [for named objects only], omits: [oc create]}
- name: nor impersonation
  edit: {cannot get: cannot impersonate}
  fires: {omits: [oc create]}
- name: nor anything in the whole cluster to a default account
  edit: {'shop:ledger': 'shop:default', in the namespace "shop": at the cluster scope}
  fires: {says: [an account of its own], omits: [oc create]}
