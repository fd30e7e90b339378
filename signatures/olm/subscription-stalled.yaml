version: 1
id: olm.subscription-stalled
about: A Subscription has gone a long time without being resolved, and shows no failure.
layer: health
severity: error
each: Subscription
where: >-
  !self.status.currentCSV && !self.status.installedCSV && !self.status.installPlanRef && !self.metadata.deletionTimestamp && age(self) > '15m'
  && !self.status.conditions.exists(c, c.status == 'True' && c.type in ['ResolutionFailed', 'BundleUnpackFailed'])
with:
  logged:
    from: catalogOperator
    match: '[Ss]ync \{?(?:"update" )?"/?(?P<namespace>[\w-]+)(?:/[\w.-]+)?"\}? failed: (?P<message>.+)'
    where: it.namespace == self.namespace && !it.message.contains('the object has been modified')
  complaint: seen(logged).first().or(self.status.conditions.filter(c, c.status == 'True' && c.message).first())
  resolver: flat(['openshift-operator-lifecycle-manager', 'olm'].map(n, get('Deployment', n, 'catalog-operator').or(null))).first()
  resolverPods: flat(['openshift-operator-lifecycle-manager', 'olm'].map(n, seen('Pod', n))).filter(p, p.name.startsWith('catalog-operator'))
  olmNamespace: >-
    !clusterVersion() && (['Pod', 'Deployment', 'CatalogSource'].exists(k, seen(list(k, 'olm'))) || self.spec.sourceNamespace == 'olm' ||
    seen(logged).first().log.namespace == 'olm') ? 'olm' : 'openshift-operator-lifecycle-manager'
group: ${self.namespace}
since: self
title: Subscription ${self.name} has never been resolved
summary: >-
  ${self} (package ${self.spec.name} from ${self.spec.source}) is ${age(self)} old and has ${if self.status}no state${else}no status${end}, no
  InstallPlan and no CSV. ${?OLM says: ${clip(complaint.message, 300)}}
cause: >-
  ${if resolver && resolver.spec.replicas == 0}catalog-operator, which resolves Subscriptions, is scaled to 0
  replicas.${else if complaint}catalog-operator cannot get past this, and retries.${else}catalog-operator is not running, or fails on this namespace
  before it writes a status. Only its log can say.${end}
evidence: [complaint, self.spec.name]
messages: complaint
blames: [resolver, resolverPods]
collect: [logged]
remedy:
- text: Look for the namespace in the log of catalog-operator.
  command: oc logs -n ${olmNamespace} deployment/catalog-operator
- text: If it is silent, restart it.
  command: oc delete pod -n ${olmNamespace} -l app=catalog-operator
references:
- https://github.com/operator-framework/operator-lifecycle-manager/issues/1412
