version: 1
about: What the signatures of OLM share.
sources:
  catalogOperator:
    logs: {namespace: openshift-operator-lifecycle-manager|olm, container: catalog-operator}
with:
  # OLM runs in olm where it was installed on plain Kubernetes.
  olmNamespace: >-
    !clusterVersion() && (['Pod', 'Deployment', 'CatalogSource'].exists(k, seen(list(k, 'olm'))) || self.spec.sourceNamespace == 'olm') ? 'olm' :
    'openshift-operator-lifecycle-manager'
