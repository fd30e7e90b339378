version: 1
id: logging.loki-fails
about: Loki steadily refuses writes or queries, or fails on its object storage, disk or hash ring.
severity: error
each: LokiStack.loki.grafana.com
with:
  logged:
    logs: {container: loki-*}
    match:
    - '(?P<disk>no space left on device|Error writing to WAL, disk full)'
    - '(?P<login>InvalidAccessKeyId|SignatureDoesNotMatch|AccessDenied|WebIdentityErr|NoCredentialProviders|AuthenticationFailed|AuthorizationPermissionMismatch)'
    - '(?P<bucket>NoSuchBucket|ContainerNotFound|AuthorizationHeaderMalformed|PermanentRedirect|BucketRegionError)'
    - '(?P<quota>QuotaExceeded|XMinioStorageFull|InsufficientCapacity)'
    - '(?:failed to flush|failed to run compaction|failed to upload|error initialising module|error running loki|sync failed).*(?P<trust>x509: )'
    - '(?P<address>no private IP address found|no usable address found for interfaces|No private IP address found)'
    - '(?P<ring>too many unhealthy instances in the ring|live replicas required|empty ring|found an existing instance\(s\) with a problem in the ring)'
    - '(?P<rate>[iI]ngestion rate limit exceeded)'
    - '(?P<stream>Per stream rate limit exceeded)'
    - '(?P<streams>[mM]aximum active stream limit exceeded)'
    - '(?P<long>[mM]ax entry size) '
    - '(?P<labels>label names; limit|has label (?:name|value) too long|structured metadata too large|includes structured metadata, but)'
    - '(?P<stamp>has timestamp too (?:old|new))'
    - '(?P<message>received message larger than max|trying to send message larger than max)'
    - '(?P<query>too many outstanding requests|maximum (?:number )?of series \(\d+\) reached|max entries limit per query exceeded|the query time range exceeds the limit)'
    where: >-
      it.log.namespace == self.namespace && it.log.pod.startsWith(self.name + '-') && age(it) < '15m' &&
      (countWithin(it, '1h') >= 3 && time(it) - it.first >= duration('5m') && countWithin(it, '1h') > countWithin(it, '5m') ||
      !it.ring && source(it).containers().exists(c, !c.ready && c.restartCount > 2))
  unstored:
    logs: {container: loki-*}
    match: 'failed to (?:flush|run compaction|upload table)'
    where: it.log.namespace == self.namespace && it.log.pod.startsWith(self.name + '-') && age(it) < '15m' && countWithin(it, '1h') >= 3 && time(it) - it.first >= duration('5m')
  # Hits, name, title, cause and fix. Causes come before what follows from them.
  table: >-
    [[logged.filter(h, h.disk), 'disk', 'has a full disk', 'A volume is full. The write-ahead log grows while chunks cannot be flushed to object storage.', 'Mend the object storage if flushes fail, and expand the claim. Do not delete it: it holds logs that are stored nowhere else.'],
    [logged.filter(h, h.login), 'storage', 'is refused by its object storage', 'The credentials in the storage Secret are wrong, or lack the permission for the bucket.', 'Correct the credentials in the Secret that spec.storage.secret names, or the policy of the bucket.'],
    [logged.filter(h, h.bucket), 'storage', 'does not find its bucket', 'The bucket does not exist at that endpoint or in that region.', 'Correct bucketnames, endpoint and region in the Secret that spec.storage.secret names.'],
    [logged.filter(h, h.quota), 'storage', 'has filled its object storage', 'The bucket is full or at its quota. Without retention Loki keeps logs for ever.', 'Give the bucket more room. A shorter spec.limits.global.retention also frees some, but deletes older logs for good.'],
    [logged.filter(h, h.trust), 'storage', 'does not trust the certificate of its object storage', 'Loki lacks the CA of the endpoint, or the certificate does not name it.', 'Name a ConfigMap with that CA in spec.storage.tls.caName. For an endpoint inside the cluster it is openshift-service-ca.crt.'],
    [unstored, 'storage', 'cannot write to its object storage', 'Chunks pile up in the memory and write-ahead log of the ingesters until it works again.', 'Check the endpoint in the storage Secret, the proxy, and the health of the object store. Do not delete the claims of the ingesters.'],
    [logged.filter(h, h.address), 'address', 'finds no private address for its hash ring', 'The pod network is not in a private range.', 'Set spec.hashRing.type to memberlist and spec.hashRing.memberlist.instanceAddrType to podIP.'],
    [logged.filter(h, h.ring), 'ring', 'has too few healthy ingesters in its ring', 'An ingester is down, was lost without leaving the ring, or cannot gossip on port 7946.', 'Bring the ingesters back, and let port 7946 through. Forget one that is gone for good on the /ring page of a distributor. Keep their claims.'],
    [logged.filter(h, h.rate), 'limit', 'refuses logs over its ingestion rate limit', 'A tenant sends more than its limit, so the collectors get 429 and fall behind.', 'Raise ingestionRate and ingestionBurstSize in spec.limits.global.ingestion, as far as its size can bear, or send less.'],
    [logged.filter(h, h.stream), 'limit', 'refuses logs over its per-stream rate limit', 'One stream sends more than its limit, so the collectors get 429.', 'Raise perStreamRateLimit and perStreamRateLimitBurst in spec.limits.global.ingestion, or quieten that source.'],
    [logged.filter(h, h.streams), 'limit', 'refuses new streams over its active stream limit', 'The labels of a tenant have too many values.', 'Use fewer labelKeys in the forwarder, or raise maxGlobalStreamsPerTenant in spec.limits.global.ingestion.'],
    [logged.filter(h, h.long), 'limit', 'drops lines over its size limit', 'The entries are longer than maxLineSize.', 'Raise maxLineSize in spec.limits.global.ingestion, or prune the records in the forwarder.'],
    [logged.filter(h, h.labels), 'limit', 'drops logs for their labels or metadata', 'They exceed a limit on labels, or need schema v13.', 'Use fewer labelKeys in the forwarder, or raise the label limits in spec.limits.global.ingestion. Add a schema only with a future date.'],
    [logged.filter(h, h.stamp), 'mild', 'drops logs for their timestamps', 'A collector sends an old backlog, or the clock of a node is wrong.', 'Check the clocks of the nodes. A backlog passes by itself.'],
    [logged.filter(h, h.message), 'limit', 'exceeds its gRPC message size', 'A batch or an answer is larger than the components accept.', 'Lower tuning.maxWrite of the output, or narrow the query.'],
    [logged.filter(h, h.query), 'mild', 'refuses queries over a limit', 'The queries ask for more than the limits or the queriers allow.', 'Narrow the queries, raise spec.limits.global.queries, or add queriers in spec.template.']]
  row: table.filter(r, r[0]).first()
  hit: row[0].first()
when: seen(logged, unstored) && row
title: LokiStack ${self.name} ${row[2]}
summary: >-
  ${source(hit)} has logged ${plural(hit.count, 'time')} in ${age(hit.first)}: ${abridge(hit.text.extract('(?:msg|err)=.*').or(hit.gist), 560)}
  ${if row[1] == 'storage'}${?| Its storage Secret is ${self.spec.storage.secret.name}.}${end}
cause: ${row[3]}
variants:
- {name: mild, when: "row[1] == 'mild'", severity: warning}
evidence: hit
explains: [object.failing-condition, object.failing-state, workload.crash-loop, workload.pod-not-ready, workload.restarting-often, workload.probe-kills]
affects: "row[1] in ['limit', 'mild'] ? null : row[1] == 'storage' ? seen('Pod', self.namespace).filter(p, p.name.matches('^' + self.name + '-(ingester|compactor|index-gateway|querier)-')) : row[0].map(h, source(h))"
blames: >-
  row[1] == 'storage' ? servicesIn(row[0], self.namespace) : row[1] == 'ring' ? seen('Pod', self.namespace).filter(p, p.name.startsWith(self.name + '-ingester-') &&
  (p.status.phase != 'Running' || p.containers().exists(c, !c.ready && c.restartCount > 0))) : null
remedy:
- text: ${row[4]}
- text: Make changes in the LokiStack, because the operator reverts edits to Loki's configuration.
  command: oc edit ${self}
- text: Verify that the errors stop.
  command: oc logs ${hit.log.pod} -n ${self.namespace} --since=10m
