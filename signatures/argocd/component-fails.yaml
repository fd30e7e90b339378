version: 1
id: argocd.component-fails
about: A component of Argo CD runs, but steadily fails on its cache, its login provider, its disk or its view of the cluster.
severity: error
each: ArgoCD.argoproj.io
with:
  logged:
    logs: {container: argocd-*|dex}
    match:
    - '(?P<cache>NOAUTH Authentication required|WRONGPASS invalid|READONLY You can|MISCONF Redis|OOM command not allowed)'
    - '(?P<redis>:6379: )'
    - '(?P<disk>[nN]o space left on device)'
    - '(?P<login>[fF]ailed to query provider|[fF]ailed to open connector|Failed to authenticate: )'
    - '(?P<watch>[fF]ailed to sync cluster)'
    where: >-
      it.log.namespace == self.namespace && age(it) < '15m' && countWithin(it, '1h') >= 3 && countWithin(it, '1h') > countWithin(it, '5m') && time(it) - it.first >= duration('5m')
  # Hits, name, title, cause and fix.
  table: >-
    [[logged.filter(h, h.disk), 'disk', 'has no room for its repositories', 'The repo server clones into /tmp, which is full.', 'Mount a larger volume at /tmp with spec.repo.volumes and volumeMounts.'],
    [logged.filter(h, h.cache), 'cache', 'is refused by Redis', 'The components hold another password than Redis, or Redis is full or no longer the primary.', 'Restart Redis and then the other components, which loses only a cache. If it is full, raise spec.redis.resources.'],
    [logged.filter(h, h.redis), 'redis', 'cannot reach Redis', 'Redis is down, or a NetworkPolicy or DNS is in the way.', 'Bring Redis back, and let the components reach it on port 6379.'],
    [logged.filter(h, h.watch), 'watch', 'cannot read a cluster', 'The controller lists every kind of a cluster, and one failure, such as a broken conversion webhook or a missing permission, stops all its applications.', 'Mend the API or permission that the message names, or leave that kind out with spec.resourceExclusions.'],
    [logged.filter(h, h.login), 'login', 'cannot use its login provider', 'The server or Dex cannot reach or trust the provider, or the client is wrong.', 'Correct the issuer, client and rootCA in spec.sso or spec.oidcConfig.']]
  row: table.filter(r, r[0]).first()
  hit: row[0].first()
when: seen(logged) && row
title: Argo CD ${self.name} ${row[2]}
summary: "${source(hit)} has logged ${plural(hit.count, 'time')} in ${age(hit.first)}: ${abridge(hit.text.extract('\"?msg\"?[=:].*').or(hit.gist), 520)}"
cause: ${row[3]}
evidence: hit
echoes: "row[1] in ['cache', 'redis', 'disk'] ? hit.cache.or(hit.redis).or(hit.disk) : null"
blames:
- servicesIn(row[0], self.namespace)
- "row[1] == 'redis' ? seen('Pod', self.namespace).filter(p, p.name.contains('-redis')) : null"
- "row[1] == 'login' ? seen('Pod', self.namespace).filter(p, p.name.contains('-dex-server')) : null"
- "row[1] == 'watch' ? seen('Application.argoproj.io').filter(a, a.status.conditions.exists(c, c.message.matches('[fF]ailed to sync cluster'))) : null"
remedy:
- text: ${row[4]}
  command: oc edit ${self}
- text: Verify that the errors stop.
  command: oc logs ${hit.log.pod} -n ${self.namespace} --since=10m
