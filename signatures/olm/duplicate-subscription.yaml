version: 1
id: olm.duplicate-subscription
about: Two Subscriptions in one namespace ask for the same package.
severity: error
priority: 10
each: Subscription
where: self.is('ResolutionFailed', 'True') || !self.status.currentCSV && age(self) > '10m'
with:
  neighbours: list('Subscription', self.namespace)
  twins: neighbours.filter(s, s.spec.name == self.spec.name)
  failure: self.condition('ResolutionFailed')
  extra: >-
    twins.filter(s, !s.status.installedCSV && twins.exists(t, t.status.installedCSV)).first().or(twins.filter(s, !twins.exists(t, time(t) >
    time(s))).last())
when: self.spec.name && size(twins) > 1 && (!failure || twins.exists(s, failure.message.contains(s.name)))
subject: extra
title: Package ${self.spec.name} is subscribed twice in ${self.namespace}
summary: >-
  The duplicate Subscriptions ${twins.map(s, s.name + ' (channel ' + s.spec.channel.or('default') + ' of ' + s.spec.source + ')')} ask for the same
  package ${self.spec.name}. Resolution fails for the whole namespace${if failure}: ${clip(failure.message, 300)}${else}.${end}
cause: >-
  There can be only one operator from a package in a namespace, and each Subscription demands its own. The second often comes from GitOps, an
  installer or OLM's own dependency resolution.
evidence: [failure, "twins.map(s, s.spec.name)"]
remedy:
- text: Delete the extra Subscription, and remove it from whatever created it. The installed operator keeps running.
  command: oc delete ${extra}
  destructive: true
affects: [neighbours, "twins.map(s, s.dependencies('ClusterServiceVersion'))", "list('ClusterServiceVersion', self.namespace).filter(c, failure.message.contains(c.name))"]
explains: [olm.orphaned-csv]
