version: 1
id: class.proxy-failure
about: A proxy cannot be reached, refuses the request, or is used for an address inside the cluster.
priority: 70
conclusive: true
recognises:
- 'proxyconnect tcp: (?:dial tcp (?P<proxy>[\w.:\[\]-]+:\d+))?.*'
- 'Proxy Authentication Required|Tunnel connection failed: \d+|Received HTTP code \d+ from proxy|CONNECT tunnel failed'
- '(?:Get|Post|Put|Head|Patch) "?https://\S+: (?P<answer>Forbidden|Service Unavailable|Bad Gateway|Gateway Timeout)\b'
with:
  address: error.text.extract(r'https?://(?:[^/\s]*@)?([\w.-]*\w)')
  settings: get('Proxy.config.openshift.io', 'cluster').or(null)
  internal: address.matches(r'\.svc$|\.cluster\.local$|^api-int\.|^172\.30\.|^oauth-openshift\.|^console-openshift|^canary-openshift')
when: '!error.passing'
group: ${error.proxy.or(address)}
title: The proxy ${if error.match.startsWith('proxyconnect')}cannot be reached for${else}refuses${end} requests to ${address.or('a server')}
summary: >-
  ${trouble.summary} ${if settings.spec.httpsProxy}The cluster proxy is ${settings.spec.httpsProxy.split('@').last()}, with noProxy
  ${settings.spec.noProxy.or('unset')}.${end}
cause: >-
  ${if error.match.startsWith('proxyconnect')}The connection to the proxy itself fails: its address, scheme or certificate is wrong, or it is
  down.${else if error.match.matches('Authentication|407')}The proxy wants credentials, and those in its URL are missing or wrong.${else}The proxy
  does not let this host through. It must allow the host, or noProxy must list it.${end}
evidence: settings.spec.noProxy
remedy:
- text: Check the proxy's address, credentials and noProxy. A change rolls out to every node, and reboots each.
  command: oc edit proxy/cluster
  destructive: true
- text: Have the proxy allow ${address.or('the host')}, or add it to noProxy if it can be reached directly.
variants:
- name: missing-no-proxy
  when: internal
  title: Requests to ${address} wrongly go through the proxy
  cause: The address belongs to the cluster, but the client's noProxy (NO_PROXY) does not cover it.
