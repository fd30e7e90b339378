version: 1
id: dns.pods-unavailable
about: The cluster's DNS pods are unavailable, or none is wanted on any node.
layer: health
severity: error
priority: 10
each: [ClusterOperator, DNS.operator.openshift.io]
where: self.kind == 'DNS' || self.name == 'dns'
with:
  fault:
    text: operatorFaults(operators('dns'))
    match:
    - 'No DNS pods are (?:available|desired)[^\n]*'
    - 'Too many DNS pods are unavailable[^\n]*'
    - '(?:No IP (?:address is )?assigned to|The DNS daemonset has no pods)[^\n]*'
  config: get('DNS.operator.openshift.io', 'default').or(null)
  selector: config.spec.nodePlacement.nodeSelector
  daemons: ref('DaemonSet', 'openshift-dns', 'dns-default')
when: fault
subject: config.or(self)
since: fault
title: Cluster DNS is short of pods
summary: "The DNS operator reports: ${fault.gist} ${?Its nodePlacement selects ${selector.map(k, k + '=' + selector[k]).join(', ')}.}"
cause: >-
  ${if fault.match.contains('desired')}No node matches the node selector and tolerations of the DNS pods.${else}Their nodes are down or have no pod
  network, or CoreDNS does not start.${end}
evidence: fault
remedy:
- text: See which DNS pods are missing, and on which nodes.
  command: oc get daemonset,pods -n openshift-dns -o wide
- text: Correct spec.nodePlacement.
  command: oc edit dns.operator default
  if: selector
collect: daemons.pods()
blames:
- daemons
- list('Node').filter(n, !n.is('Ready', 'True'))
affects: operators('dns')
echoes: "fault.match.startsWith('Too many') ? null : '172.30.0.10:53'"
references:
- https://github.com/openshift/cluster-dns-operator/blob/4b8ae49940eefc50fa48da5179e735dd6ccd42d9/pkg/operator/controller/dns_status.go
