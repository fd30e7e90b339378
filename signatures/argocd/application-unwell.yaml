version: 1
id: argocd.application-unwell
about: An Application reports an error, fails to sync, hangs, is degraded, keeps drifting or is no longer reconciled.
layer: health
severity: error
each: Application.argoproj.io
with:
  changed: time(self.status.health.lastTransitionTime).or(time(argoSync.finishedAt))
  degraded: self.status.health.status == 'Degraded' && changed.or(self).lasted('5m')
  slow: self.status.health.status == 'Progressing' && age(self.status.health.lastTransitionTime) > '2h'
  sick: self.status.resources.filter(r, r.health.status == 'Degraded' || (slow || argoHangs) && r.health.status == 'Progressing')
  awaited: "argoFailed || argoHangs ? argoSync.syncResult.resources.filter(r, r.hookPhase in ['Running', 'Failed'] && r.status != 'SyncFailed') : []"
  drifted: self.status.resources.filter(r, r.status == 'OutOfSync' && !r.requiresPruning)
  drifting: >-
    argoAutomated && self.spec.syncPolicy.automated.selfHeal && drifted && argoSync.phase == 'Succeeded' && argoSync.syncResult.revision == self.status.sync.revision &&
    (argoSync.operation.sync.autoHealAttemptsCount > 2 || argoSync.operation.sync.resources || age(argoSync.finishedAt) > '15m')
  unseen: "!self.metadata.annotations['argocd.argoproj.io/skip-reconcile'] && (self.status.reconciledAt ? age(self.status.reconciledAt) > '2h' : !self.status && age(self) > '15m')"
  broken: argoErrors || argoFailed || argoHangs || degraded
when: broken || argoWarnings || slow || drifting || unseen
group: "${argoSaid ? template(argoSaid.replace(self.name, '')) : unseen ? self.namespace : self.name}"
title: Application ${self.name} ${if argoErrors}reports ${argoErrors.first().type}${else if argoFailed}fails to sync${else if argoHangs}hangs in a sync${else}is ${self.status.health.status}${end}
summary: >-
  ${self}${? (and ${more(members, 'other')})} is ${self.status.sync.status.or('without a sync status')}${? and ${self.status.health.status}}${?: ${abridge(argoSaid, 520)}}.
  ${?Unwell: ${abridge(sick.take(3).map(r, r.kind + ' ' + r.name + (r.health.message ? ' (' + r.health.message + ')' : '')).join(', '), 300)}.}
  ${if drifting}Still different after a successful sync: ${drifted.take(4).map(r, r.kind + ' ' + r.name)}.${end} ${if unseen}${?It was last reconciled ${age(self.status.reconciledAt)} ago.}${end}
variants:
- {name: broken, when: broken}
- name: unseen
  when: unseen
  severity: warning
  title: No controller reconciles Application ${self.name}
  cause: The application controller is down or stuck, no shard holds its cluster, or the namespace is neither that of an Argo CD nor among its sourceNamespaces.
- name: drifting
  when: drifting && !argoWarnings
  severity: warning
  title: Application ${self.name} stays OutOfSync although it syncs
  cause: A controller, webhook or API default changes a field that Git sets, so self-heal never ends.
  remedy:
  - text: Find the field. Leave it out in Git, or list it in spec.ignoreDifferences with the sync option RespectIgnoreDifferences=true.
    command: argocd app diff ${self.namespace + '/' + self.name}
  - do: verifyApplication
- {name: risk, when: 'true', severity: warning}
evidence: ["argoErrors.map(c, c.message)", "argoFailed || argoHangs ? argoSync.message : null", "sick.map(r, r.health.message)", self.status.sync.status, self.metadata.name]
messages: [argoWords, "sick.map(r, r.health.message)"]
explains: object.stuck-deletion
blames:
- "(sick + awaited).map(r, ref(r.group.contains('.') ? r.kind + '.' + r.group : r.kind, r.namespace.or(''), r.name))"
- "degraded && !sick ? self.status.resources.filter(r, r.group in ['apps', 'batch', 'argoproj.io']).map(r, ref(r.group.contains('.') ? r.kind + '.' + r.group : r.kind, r.namespace.or(''), r.name)) : null"
- servicesIn(argoWords, self.namespace)
- "argoSaid.matches(':8081|code = (Unavailable|DeadlineExceeded)') ? argoParts.filter(p, p.name.contains('-repo-server-')) : null"
- "argoSaid.matches(':6379|(?i)redis') ? argoParts.filter(p, p.name.contains('-redis')) : null"
- "unseen || argoHangs ? argoParts.filter(p, p.name.contains('-application-controller-')) : null"
remedy:
- text: Read its conditions and resources. Correct a managed resource in Git, because a sync reverts edits in the cluster.
  command: oc describe ${self}
- text: Once what it waits for is mended, end the sync that hangs. Running hooks are deleted.
  command: argocd app terminate-op ${self.namespace + '/' + self.name}
  destructive: true
  if: argoHangs
- do: verifyApplication
