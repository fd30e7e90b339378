version: 1
id: logging.output-fails
about: The collectors steadily fail to deliver logs to an output.
severity: error
each: [ClusterLogForwarder.observability.openshift.io, ClusterLogForwarder.logging.openshift.io, ClusterLogging.logging.openshift.io]
where: self.kind == 'ClusterLogForwarder' || !seen('ClusterLogForwarder.logging.openshift.io', self.namespace)
with:
  failures:
    logs: {container: collector|vector|fluentd}
    match:
    - 'sink\{component_kind="sink" component_id=(?P<sink>[\w-]+).*: (?P<what>Retrying after \w+|Request timed out|Service call failed|Non-retriable error|Not retriable|Unable to connect|HTTP error|Response contained errors|Response failed|Error sending data|Retries exhausted)'
    - '\[(?P<sink>[\w-]+)\] (?P<what>failed to flush the buffer|failed to write data into buffer|got unrecoverable error)'
    - '(?P<what>librdkafka): .*(?P<sink>FAIL|BrokerTransportFailure|Authentication)'
    where: >-
      it.log.namespace == self.namespace && it.log.pod.matches('^(' + (self.name == 'instance' ? 'collector|fluentd' : self.name) + ')-[a-z0-9]+(-[a-z0-9]{5})?$') &&
      age(it) < '10m' && countWithin(it, '1h') >= 3 && countWithin(it, '1h') > countWithin(it, '5m') && time(it) - it.first >= duration('5m')
  hit: (failures.filter(h, h.what in ['HTTP error', 'Response contained errors', 'librdkafka']) + failures).first()
  said: >-
    failures.filter(h, h.sink == hit.sink).map(h, h.text.substring(h.text.indexOf(h.what)).split(' internal_log_rate')[0]).distinct().take(2).join(' | ')
  output: self.spec.outputs.filter(o, hit.sink.contains(o.name.replace('-', '_'))).first()
  pods: failures.map(h, h.log.pod).distinct()
  # Name, pattern, title, cause and fix. The first that fits is used.
  table: >-
    [['tls', '(?i)certificate verify failed|unknown ca|handshake fail|hostname mismatch|wrong version number|certificate required|bad certificate', 'fails in the TLS handshake',
    'The collector does not trust the certificate of the receiver, lacks a client certificate, or speaks TLS to a plain port.', 'Give the output the CA of the receiver in tls.ca, and a URL that the certificate names. For a LokiStack that is the ConfigMap openshift-service-ca.crt.'],
    ['auth', '(?i)(error|code|status):? 40[13]\\b|unauthorized|forbidden|AccessDenied|authentication|AuthorizationFailed|UnrecognizedClient', 'is refused its credentials',
    'The token or password is wrong or has expired, or lacks the permission to write. A LokiStack wants the ClusterRole logging-collector-logs-writer.', 'Correct the Secret of the output, or the permissions of its account at the receiver.'],
    ['dns', '(?i)dns error|failed to lookup address|Failed to resolve|Name or service not known', 'names a host that does not resolve', 'The host name is wrong, or unknown to the DNS of the cluster.', 'Correct the URL of the output.'],
    ['size', '(?i)(error|code|status):? 413\\b|too large|too long', 'sends more at once than the receiver takes', 'The batch or record exceeds a size limit of the receiver, and is dropped.', 'Lower tuning.maxWrite of the output, or raise the limit of the receiver.'],
    ['rate', '(?i)(error|code|status):? 429\\b|Too Many Requests|Throttl', 'is held back by a rate limit', 'The receiver takes less than is sent, so logs arrive late and are lost once their files rotate.', 'Raise the ingestion limit of the receiver, or send less with a drop filter.'],
    ['rejected', '(?i)(error|code|status):? 40[04]\\b|Bad Request|parsing_exception|illegal_argument', 'has its records rejected', 'The receiver refuses the path, or the fields, labels or age of the records, and they are dropped.', 'Read the reason in the log of the receiver, and correct the URL, index or labels of the output, or prune the field.'],
    ['network', '(?i)refused|timed out|no route|unreachable|connection reset|Unable to connect', 'cannot reach its receiver', 'The receiver is down or too slow, or a firewall, NetworkPolicy or proxy is in the way.', 'Check the URL and port of the output, and the path to it from the nodes. Add an internal host to noProxy.'],
    ['other', '', 'fails', 'The receiver answers with an error, and its own log says why.', 'Read the log of the receiver, and correct it or the output.']]
  row: table.filter(r, said.matches(r[1])).first()
when: seen(failures)
title: Log output ${output.name.or(hit.sink)} ${row[2]}
summary: "${plural(size(pods), 'collector')} of ${self} cannot deliver to ${output.name.or(hit.sink)}${? (type ${output.type})}, for ${age(hit.first)}: ${abridge(said, 520)}"
cause: ${row[3]}
evidence: hit
explains: [workload.oom-killed, workload.restarting-often]
affects: failures.map(h, source(h))
blames: >-
  row[0] in ['tls', 'auth'] ? null : [servicesIn(said, self.namespace), output.type == 'lokiStack' || hit.sink.contains('default_loki') ? seen('LokiStack.loki.grafana.com') : [],
  hit.sink == 'default' ? seen('Elasticsearch.logging.openshift.io') : []]
remedy:
- text: ${row[4]}
  command: oc edit ${self}
- text: Let the collector's service account write to the LokiStack.
  command: oc adm policy add-cluster-role-to-user logging-collector-logs-writer -z ${self.spec.serviceAccount.name} -n ${self.namespace}
  destructive: true
  if: row[0] == 'auth' && output.type == 'lokiStack'
- text: Verify that the errors stop. Leave the collectors' buffers and checkpoints alone, since they hold what is not yet sent.
  command: oc logs ${hit.log.pod} -n ${self.namespace} --since=5m
