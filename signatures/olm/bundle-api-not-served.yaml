version: 1
id: olm.bundle-api-not-served
about: An operator's bundle holds a manifest of an API version that the cluster does not serve.
priority: 96
conclusive: true
recognises: 'api-server resource not found installing (?P<kind>\w+) (?P<name>\S+): GroupVersionKind (?P<api>\S+), Kind=\w+ not found on the cluster'
title: The bundle needs ${error.api} ${error.kind}, which is not served
summary: ${trouble.summary}
cause: >-
  ${if error.api.matches('k8s.io/v1(alpha|beta)|^(policy|batch|autoscaling|extensions|apps)/v\\dbeta')}That API version was removed from Kubernetes,
  and this version of the operator is too old for the cluster.${else}The CRD that defines ${error.kind} is not installed, or no longer serves that
  version.${end} OLM does not retry a failed plan.
remedy:
- text: See which versions the cluster serves.
  command: oc api-resources --api-group ${error.api.split('/')[0]}
- text: Subscribe to a channel whose bundle supports this cluster version, or first install what provides the API.
- text: Then delete the failed InstallPlan, the pending CSV and the Subscription, and subscribe again.
  destructive: true
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/operators/catalog/not_found.go
