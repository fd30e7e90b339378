version: 1
id: olm.orphaned-csv
about: Resolution fails on an installed CSV that its Subscription no longer references.
severity: error
each: Subscription
# A normal upgrade logs the same clause, but keeps the link.
where: "!self.status.installedCSV || self.is('ResolutionFailed', 'True')"
with:
  condition: "self.is('ResolutionFailed', 'True') ? self.condition('ResolutionFailed') : null"
  # OLM before 0.18 names the package instead of the Subscription.
  wanted: "'(?:subscription ' + self.name + '|[:,] ' + self.spec.name + ') requires'"
  logged:
    from: catalogOperator
    match:
    - 'Kind:"Namespace", Namespace:"", Name:"(?P<namespace>[^"]+)".*clusterserviceversion (?P<csv>\S+) exists and is not referenced by a subscription'
    - 'sync \{?(?:"update" )?"(?P<namespace>[\w-]+)"\}? failed: .*clusterserviceversion (?P<csv>\S+) exists and is not referenced by a subscription'
    - 'constraints not satisfiable: .*@existing/(?P<namespace>[^/]+)//(?P<csv>\S+) is mandatory'
    where: it.namespace == self.namespace
  # An OLM older than 0.19 sets no condition; a new Subscription gets a minute to be resolved.
  reports: >-
    condition ? [condition] : age(self) > '1m' || !time(self) ? flat([seen(logged), ref('Namespace', self.namespace).warnings()]).filter(r, time(r) >=
    time(self) || !time(r)) : []
  clause:
    text: reports
    match:
    - 'clusterserviceversion (?P<csv>\S+) exists and is not referenced by a subscription'
    - '@existing/[^/]+//(?P<csv>\S+) is mandatory'
    where: it.text.matches(wanted)
  csv: get('ClusterServiceVersion', self.namespace, clause.csv)
  # A CSV of another package that offers the same API is a real conflict, not this fault.
  samePackage: >-
    clause.text.extractAll('(?:originate from package |pkgunique/)([^\\s,]+)').exists(p, p == self.spec.name) ||
    clause.text.extract(wanted + ' ((?:at least one of )?(?:[^\\s,]+/[^\\s,]+(?:, | or )?)+)').contains('/' + clause.csv.split('.')[0] + '.') ||
    csv.or(null).metadata.labels['operators.coreos.com/' + self.spec.name + '.' + self.namespace] != null
  neighbours: list('Subscription', self.namespace)
  linked: neighbours.exists(s, s.status.installedCSV == clause.csv)
  olmNamespace: >-
    !clusterVersion() && (['Pod', 'Deployment', 'CatalogSource'].exists(k, seen(list(k, 'olm'))) || self.spec.sourceNamespace == 'olm' ||
    seen(logged).first().log.namespace == 'olm') ? 'olm' : 'openshift-operator-lifecycle-manager'
when: clause && samePackage && (condition || !linked)
recovered: csv == null && !condition
suspected: "!collected(csv)"
subject: ref('ClusterServiceVersion', self.namespace, clause.csv)
group: ${self.namespace}
since: seen(logged).first().first
title: ${clause.csv} has lost its link to its Subscription
summary: >-
  The CSV ${clause.csv} is not referenced by any Subscription. Subscription ${self.name}, which asks for the same operator, does not have it as
  status.installedCSV. Resolution fails, so nothing in ${self.namespace} can be installed or upgraded.
cause: >-
  The resolver must keep a CSV that no Subscription claims, and must also install the operator that the Subscription asks for. The two
  collide, and only a successful resolution would write the link again. It is lost when a status update is, when a Subscription
  is created again over its old CSV, or in a restore.
evidence:
- clause
- logged.first()
- csv.or(null).status.phase
variants:
- name: stale
  when: linked || csv == null
  title: catalog-operator resolves ${self.namespace} from a stale view of ${clause.csv}
  summary: >-
    Resolution in ${self.namespace} fails because ${clause.csv} "is not referenced by a subscription", but
    ${if linked}a Subscription does have it as installedCSV${else}that CSV no longer exists${end}.
  cause: The cache of catalog-operator, or the condition that it wrote, is out of date.
  remedy:
  - text: Restart catalog-operator.
    command: oc delete pod -n ${olmNamespace} -l app=catalog-operator
remedy:
- text: Restart catalog-operator. This is harmless, and is enough if only its cache is stale.
  command: oc delete pod -n ${olmNamespace} -l app=catalog-operator
- text: If the error stays, delete the CSV. The operator stops until OLM installs it again; its CRDs and their resources stay.
  command: oc delete csv ${clause.csv} -n ${self.namespace}
  destructive: true
- text: If the Subscriptions then name another CSV, repeat for that one.
  command: oc describe subscription.operators.coreos.com -n ${self.namespace}
# Both CSVs exist for as long as an upgrade is stuck on the new one.
blames: self.dependencies('ClusterServiceVersion').filter(c, c.name != clause.csv && c.status.phase != 'Succeeded')
affects: neighbours
references:
- https://github.com/operator-framework/operator-lifecycle-manager/blob/992bb097749e5994eedc5e4882583df952d8a70e/pkg/controller/registry/resolver/variable_types.go
