version: 1
id: svcat.blocks-cluster-upgrade
about: The deprecated Service Catalog, or one of its brokers, blocks the next minor upgrade of the cluster.
severity: warning
priority: 10
each: [ClusterOperator, ServiceCatalogAPIServer, ServiceCatalogControllerManager]
where: self.status.conditions.exists(c, c.type.endsWith('Upgradeable') && c.status == 'False')
with:
  veto:
    text: self.status.conditions.filter(c, c.type.endsWith('Upgradeable') && c.status == 'False')
    match: '(?is)(?:Service Catalog|Service Broker).*deprecated|the (?:apiserver|controller manager) is in a managed state, upgrades are not possible'
  version: get('ClusterVersion', 'version').or(null)
  refusal: >-
    version.status.conditions.filter(c, (c.type == 'Failing' && c.status == 'True' || c.type == 'ReleaseAccepted' && c.status == 'False') &&
    c.message.matches('(?i)service.catalog')).first()
when: veto
group: service-catalog
title: The deprecated Service Catalog blocks the cluster upgrade
summary: >-
  ${self} is Upgradeable=False: "${veto.text}" ${if refusal}The requested update to ${version.spec.desiredUpdate.version.or('the next version')} is
  refused.${end}
cause: >-
  OpenShift 4.5 removes the Service Catalog, so a cluster cannot upgrade to it while the managementState of its API server or controller
  manager is Managed.
evidence: [veto, refusal]
variants:
- name: update-refused
  when: refusal
  severity: error
remedy:
- text: See what still uses it, and move those services elsewhere.
  command: oc get serviceinstances.servicecatalog.k8s.io,servicebindings.servicecatalog.k8s.io -A
- text: Remove the controller manager.
  command: oc patch servicecatalogcontrollermanager cluster --type merge -p '{"spec":{"managementState":"Removed"}}'
  destructive: true
- text: Remove the API server.
  command: oc patch servicecatalogapiserver cluster --type merge -p '{"spec":{"managementState":"Removed"}}'
  destructive: true
affects: "refusal || !version.is('Failing', 'True') && !version.is('Progressing', 'True') ? version : null"
explains: [cluster.*]
