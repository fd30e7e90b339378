version: 1
id: network.proxy-blocks-operators
about: Operators fail because the cluster-wide proxy is unreachable, refuses them, or is used for the cluster's own names.
severity: error
priority: 10
each: Proxy
where: self.spec.httpProxy || self.spec.httpsProxy
with:
  faults:
    text: operatorFaults(seen('ClusterOperator'))
    match:
    - '(?:"https?://(?:[^/\s]*@)?(?P<host>[\w.-]+)[^"\n]*": )?(?P<problem>proxyconnect tcp[^\n]*|Proxy Authentication Required)'
    - '"https://(?:[^/\s]*@)?(?P<host>[\w.-]+)[^"\n]*": (?P<problem>Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out)'
    all: true
  fault: faults.first()
  address: self.spec.httpsProxy.or(self.spec.httpProxy).extract('([^/@]+)/?$')
  own: fault.host.matches('\\.apps\\.|^api(-int)?\\.|\\.svc$|^(10|172|192)\\.') && !fault.problem.startsWith('proxyconnect')
when: fault
title: The cluster proxy ${address} ${if fault.problem.startsWith('proxyconnect')}cannot be reached${else}refuses requests${end}
summary: "Operators go through the proxy ${address}${? to reach ${fault.host}}, and fail: ${fault.gist}"
cause: >-
  ${if fault.problem.matches('x509|tls')}The proxy URL has the wrong scheme, or its CA is not in
  spec.trustedCA.${else if fault.problem.startsWith('proxyconnect')}The proxy is down, its address in proxy/cluster is wrong, or a firewall is in the
  way.${else}The credentials in the proxy URL are wrong, or the proxy does not allow this destination.${end}
evidence: faults
variants:
- name: no-proxy
  when: own
  title: ${fault.host} is missing from noProxy
  cause: >-
    This name belongs to the cluster or its own network, and the proxy cannot or will not reach it. noProxy is "${clip(self.spec.noProxy,
    160)}".
remedy:
- text: >-
    Correct the proxy's address or credentials, or add the destination to spec.noProxy. The nodes take the change in turn, and may reboot.
  command: oc edit proxy cluster
  destructive: true
explains: [ingress.canary-failing, auth.identity-provider-invalid]
affects: >-
  faults.exists(f, f.host.contains('.apps.')) ? [ref('IngressController', 'openshift-ingress-operator', 'default'), seen(ref('Namespace',
  'openshift-console').pods())] : null
echoes:
- "'proxyconnect tcp'"
- "'Proxy Authentication Required'"
- faults.map(f, f.host)
