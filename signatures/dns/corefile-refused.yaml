version: 1
id: dns.corefile-refused
about: CoreDNS refuses its configuration, or detects a forwarding loop.
severity: error
each: Pod
where: self.namespace == 'openshift-dns' && self.is('Ready', 'False')
with:
  refusals:
    logs: {namespace: openshift-dns, container: dns}
    of: self
    match:
    - 'plugin/loop: Loop'
    - 'plugin/forward: (?:not an IP address|no nameservers found|more than \d+ TOs)'
    - 'Error during parsing:'
    - 'cannot serve dns://'
when: refusals
subject: >-
  get('DNS.operator.openshift.io', 'default').or(null).spec.servers || get('DNS.operator.openshift.io',
  'default').or(null).spec.upstreamResolvers.upstreams.exists(u, u.address) ? ref('DNS.operator.openshift.io', 'default') : self
group: all
title: CoreDNS refuses its configuration
summary: "${self} does not start: ${refusals.first().gist}"
cause: A zone or upstream in dns.operator/default is invalid or repeated, or the node's /etc/resolv.conf has no usable name server.
evidence: refusals.first()
remedy:
- text: Read the Corefile that was generated.
  command: oc get configmap dns-default -n openshift-dns -o yaml
- text: Correct spec.servers or spec.upstreamResolvers. Upstreams must be IP addresses outside the cluster's DNS.
  command: oc edit dns.operator default
affects:
- self
- self.workload()
- operators('dns')
references:
- https://github.com/coredns/coredns/blob/4b26cced32717eac6dd725e308d7415c8b9db147/plugin/loop/README.md
