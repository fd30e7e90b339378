version: 1
id: class.dns-failure
about: A host name does not resolve, or the DNS server fails or does not answer.
priority: 55
recognises:
- 'lookup (?P<name>[\w.-]+)(?: on (?P<server>\S+))?: (?P<reason>no such host|server misbehaving|Temporary failure in name resolution|(?:(?:read|write|dial) (?:udp|tcp) \S+ )?(?:i/o timeout|\w+: connection refused|\w+: no route to host|\w+: network is unreachable))'
- '(?:Could not resolve host: |UnknownHostException: |getaddrinfo (?:ENOTFOUND|EAI_AGAIN) |could not translate host name ")(?P<name>[\w.-]+)'
with:
  unknown: "!error.reason || error.reason == 'no such host'"
  service: "error.name.contains('.svc') ? serviceAt(error.name) : null"
  clusterDNS: error.server.matches(r'^172\.30\.0\.10:|::a\]:53$') || serviceAt(error.server.extract('^(.*):53$')).namespace == 'openshift-dns'
when: '!error.passing'
group: '${unknown ? error.name : error.server}'
blames:
- service
- >-
  !unknown && clusterDNS ? [ref('Service', 'openshift-dns', 'dns-default'), ref('DaemonSet', 'openshift-dns', 'dns-default'),
  ref('ClusterOperator', 'dns')] : null
collect:
- "!unknown && clusterDNS ? list('Pod', 'openshift-dns') : null"
title: DNS ${?server ${error.server}} fails to answer for ${error.name}
summary: ${trouble.summary}
cause: >-
  ${if error.reason == 'server misbehaving'}The DNS server answers with a failure, usually because its upstream resolver is broken or out of
  reach.${else}No answer comes from the DNS server: it is down, or a network policy, firewall or the pod network drops the query.${end}
remedy:
- text: Check the DNS pods and their upstream errors.
  command: ${if plainKubernetes()}oc logs -n kube-system -l k8s-app=kube-dns${else}oc logs -n openshift-dns ds/dns-default -c dns${end}
  if: clusterDNS
- text: Check that egress to DNS is allowed${if !plainKubernetes()}, on port 5353 too${end}.
  command: oc get networkpolicy -n ${self.namespace}
  if: clusterDNS && self.namespace
- text: Look the name up from the pod.
  command: oc exec ${self} -- getent hosts ${error.name}
  if: self.kind == 'Pod'
- text: Ask the node's own resolver.
  if: "!service && !error.name.contains('.svc')"
  command: oc debug node/${self.spec.nodeName.or('<NODE>')} -- chroot /host dig ${error.name}
variants:
- name: no-such-host
  when: unknown
  title: The name ${error.name} does not resolve
  cause: >-
    ${if service}No Service ${service.name} exists in namespace ${service.namespace}, or it is headless and has no ready
    pod.${else if error.name.contains('.apps.')}The wildcard DNS record for *.apps is missing from the resolver that the cluster uses.${else}DNS has
    no record of this name: it is mistyped, or lies in a zone that the resolver does not know.${end}
  remedy:
  - text: Create the Service, or correct the name.
    command: oc get service,endpoints -n ${service.namespace}
    if: service
  - text: Look the name up from a node; add the record or correct the name.
    command: oc debug node/${self.spec.nodeName.or('<NODE>')} -- chroot /host dig ${error.name}
    if: '!service'
