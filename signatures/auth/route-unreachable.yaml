version: 1
id: auth.route-unreachable
about: The authentication or console operator cannot reach its own route.
layer: health
severity: error
priority: 10
each: ClusterOperator
where: self.name in ['authentication', 'console']
with:
  fault:
    text: operatorFaults(self)
    match: '(?:RouteEndpointAccessibleController|RouteHealth)\w+: [^\n]*?https://(?P<host>[\w.-]+)[^\n]*'
  space: "'openshift-' + self.name"
when: fault
since: fault
title: The route ${fault.host} cannot be reached
summary: >-
  ${self} fails its check of https://${fault.host}: ${fault.match.extract('^\\w+: (.*)')}
cause: >-
  ${if fault.match.contains('lookup')}The name does not resolve: the wildcard DNS record of the apps domain is missing, or DNS fails.${else}The check
  goes through wildcard DNS, any proxy, the ingress load balancer and the routers to the pods. One of them does not pass it.${end}
evidence: fault
remedy:
- text: Check the routers and the pods behind the route.
  command: oc get pods -n ${space} -o wide
- text: Call the route from a node, and correct the DNS record, load balancer or noProxy list.
  command: oc debug node/${readyNode} -- curl -kv ${'https://' + fault.host + '/healthz'}
messages: fault
blames:
- operators('ingress')
- "self.name == 'console' ? operators('authentication') : null"
affects:
- operators(self.name)
- "self.name == 'authentication' ? ref('Namespace', 'openshift-console').pods() : null"
references:
- https://github.com/openshift/console-operator/blob/684157180b1dfeb4a5106c669da1ac42258372ec/pkg/console/controllers/healthcheck/controller.go
