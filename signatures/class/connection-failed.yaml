version: 1
id: class.connection-failed
about: A connection is refused, times out, finds no route or is reset. A passing error in a log does not count.
priority: 20
recognises:
- '(?:dial|read|write) tcp[46]? (?:\S+->)?(?P<ip>[\w.:\[\]-]+):(?P<port>\d+): (?:\w+: )?(?P<reason>connection refused|i/o timeout|connection timed out|no route to host|network is unreachable|connection reset by peer)'
- 'https?://(?:[^/\s]*@)?(?P<ip>[\w.-]+)(?::(?P<port>\d+))?\S*: (?:net/http: )?(?P<reason>TLS handshake timeout|context deadline exceeded|request canceled while waiting for connection)'
- '(?P<reason>ECONNREFUSED|ETIMEDOUT|EHOSTUNREACH) (?P<ip>[\w.-]+):(?P<port>\d+)'
- '(?:Failed to connect to|onnection to(?: server at)?) "?(?P<ip>[\w.-]+)"?(?: \([^)]*\))?(?::|,? port )(?P<port>\d+)[^:]*?(?:: Connection | )(?P<reason>refused|timed out)'
- 'Failed to connect to (?P<ip>[\w.-]+) port (?P<port>\d+) after \d+ ms: (?P<reason>Could(?:n.t| not) connect to server)'
- '(?P<ip>[a-z][\w.-]*):(?P<port>\d{2,5}):? \(?(?P<reason>[Cc]onnection refused|[Cc]onnection timed out|[Nn]o route to host)'
with:
  host: error.text.extract(r'https?://(?:[^/\s]*@)?([\w.-]*\w)').or(error.ip)
  peer: "host + (error.port ? ':' + error.port : '')"
  service: "serviceAt(error.ip).or(host.contains('.svc') ? serviceAt(host) : servicesIn(peer, self.namespace).first())"
  node: having('Node', 'status.addresses.address', error.ip).first()
  api: error.ip == '172.30.0.1' || error.port == '6443' || service.name == 'kubernetes'
  local: error.ip in ['127.0.0.1', '[::1]', 'localhost']
# A failed probe only repeats that the container is not serving.
when: "!error.passing && !error.text.matches('probe (failed|error)')"
group: "${local ? '' : peer}"
blames:
- service
- node
- "api ? ref('ClusterOperator', 'kube-apiserver') : null"
collect:
- 'service && !api ? service.pods() : null'
title: Connections from ${self.workload().name} to ${peer} time out
summary: >-
  ${trouble.summary} ${if api}That address is the API server.${else if service}That address is Service
  ${service.namespace}/${service.name}.${else}${?That address is node ${node.name}.}${end}
cause: No answer comes back. A firewall or network policy drops the packets, a proxy is needed, or the server is down or overloaded.
remedy:
- text: Check that ready pods stand behind the Service, and that policies admit the client.
  command: oc get endpoints,pods,networkpolicy -n ${service.namespace}
  if: service && !api
- text: Try the address from the client's node.
  command: oc debug node/${self.spec.nodeName.or(readyNode)} -- chroot /host nc -zv ${host} ${error.port.or('443')}
  if: '!service || api'
- text: Try the address from the client's pod, since a node does not resolve the names of Services.
  command: oc exec ${self} -- curl -sv --max-time 5 telnet://${host}:${error.port.or('443')}
  if: service && !api && self.kind == 'Pod'
- text: Check the client's egress rules${if !plainKubernetes()}, and any EgressFirewall${end}.
  command: oc get networkpolicy -n ${self.namespace}
  if: self.namespace && !local
variants:
- name: refused
  when: error.reason.matches('(?i)refused|connect to server')
  title: ${peer} refuses connections from ${self.workload().name}
  cause: 'Nothing listens at that address: the server is down, the port is wrong, or the Service has no ready pod.'
- name: no-route
  when: error.reason.matches('route|(?i)unreach')
  title: ${self.workload().name} has no route to ${peer}
  cause: The host is down or gone, a firewall rejects the packets, or the network has no route for that address.
- name: reset
  when: error.reason.contains('reset')
  title: ${peer} resets connections from ${self.workload().name}
  cause: The server, or a load balancer or firewall before it, cuts the connection.
