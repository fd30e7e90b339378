version: 1
id: olm.api-provided-twice
about: Two different operators in one namespace would provide the same API.
priority: 94
conclusive: true
recognises:
- '(?P<providers>(?:[^\s,]+/[^\s,]+, )*[^\s,]+/[^\s,]+ and [^\s,]+) provide (?P<api>\w+ \([^)]+\))'
- 'gvkunique/(?P<api>\S+) permits at most 1 of (?P<providers>(?:[^\s,]+/[^\s,]+/[^\s,]*/[^\s,]+(?:, )?)+)'
where: self.kind == 'Subscription'
with:
  bundles: error.providers.extractAll('/([^/\\s,]+)(?:[ ,]|$)').distinct()
  installed: error.providers.extract('@existing/[^/]+//([^\\s,]+)')
  named: >-
    list('Subscription', self.namespace).filter(s, error.text.contains('subscription ' + s.name + ' ') || error.text.contains(s.spec.name + ' is mandatory'))
  culprit: named.filter(s, !s.status.installedCSV).first().or(named.filter(s, s.status.installedCSV != installed).first()).or(named.first()).or(self)
# Two versions of one operator are another fault.
when: size(bundles.map(b, b.split('.')[0]).distinct()) > 1
subject: culprit
title: Two operators in ${self.namespace} provide ${error.api.split(' ')[0]}
summary: >-
  Resolution fails for every Subscription in ${self.namespace}: ${bundles} both provide ${error.api}, so Subscription ${culprit.name} cannot be
  satisfied. ${if installed}${installed} is already
  installed${if error.text.contains('is not referenced')}, and is not referenced by a subscription.${else}.${end}${end}
cause: >-
  There can be only one provider of an API in a namespace. The packages conflict because they own the same CRD, as the community and product
  editions of one operator do.
remedy:
- text: Decide which operator to keep. To keep the other one, delete this Subscription.
  command: oc delete ${culprit}
  destructive: true
- if: installed
  text: To keep this one, delete the other's Subscription, if it has one, and its CSV. CRDs and their resources stay.
  command: oc delete csv ${installed} -n ${self.namespace}
  destructive: true
