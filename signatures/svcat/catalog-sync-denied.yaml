version: 1
id: svcat.catalog-sync-denied
about: A broker's catalog is fetched but cannot be stored, because the controller lacks a permission.
severity: error
each: [ClusterServiceBroker, ServiceBroker, Broker.servicecatalog.k8s.io]
where: self.is('Ready', 'False', 'ErrorSyncingCatalog')
with:
  logged:
    logs: {container: "*controller-manager"}
    match: 'Error (?:creating|reconciling|updating) \w*[sS]ervice(?:Class|Plan) .*(?:from \w*Broker |\(broker )"?(?P<broker>[\w.-]+)"?\)?: .*User "[^"]+" cannot'
    where: it.broker == self.name && age(it) < '30m'
  denial: {text: "[self.condition('Ready'), seen(logged)]", class: class.rbac-denied}
  resource: denial.resource + '.' + denial.group.or('servicecatalog.k8s.io')
  account: denial.user.extract('^system:serviceaccount:(.+)')
  role: "'service-catalog-' + denial.resource.split('/')[0]"
when: denial
since: self.condition('Ready')
title: ${denial.user.split(':').last()} may not ${denial.verb} ${denial.resource}
summary: >-
  The catalog of broker ${self.name} is fetched but cannot be stored: ${denial.user} cannot ${denial.verb} ${resource}
  ${if denial.namespace}in namespace ${denial.namespace}${else}at the cluster scope${end}.
cause: >-
  The Service Catalog controller's role lacks that permission; the broker itself works. ${if self.apiVersion.endsWith('v1alpha1')}openshift-ansible
  before 3.6.142 installed the role without any rule for serviceclasses.${end}
evidence: [denial, logged.first()]
remedy:
- text: Run a fixed installer or chart again, or create a role with the verbs that a sync needs.
  command: oc create clusterrole ${role} --verb create,get,list,watch,update,patch,delete --resource ${resource}
- text: Grant it to the controller. The next sync succeeds without a restart.
  command: "oc create clusterrolebinding ${role} --clusterrole ${role} ${account ? ['--serviceaccount', account] : ['--user', denial.user]}"
  destructive: true
affects: list('ServiceInstance').filter(i, i.status.conditions.exists(c, c.reason.startsWith('ReferencesNonexistentService')))
