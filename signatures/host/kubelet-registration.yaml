version: 1
id: host.kubelet-registration
about: The kubelet cannot register its node or update its status.
layer: health
severity: error
tags: [service-down, lost-server]
priority: 29
eachLine:
  from: kubelet
  match:
  - 'Unable to register node'
  - 'Error updating node status, will retry'
where: self.count >= 3 && persists(self, '10m') && (!self.time || self.time - self.first > duration('4m'))
with:
  back:
    from: kubelet
    of: machine
    match: [Successfully registered node, Node was previously registered]
    where: it.time > self.time
when: "!back && !machine.node().is('Ready', 'True')"
title: The kubelet of ${machine.name} cannot report to the API server
summary: "The kubelet failed ${plural(self.count, 'time')}${?, last ${self.time}}: ${abridge(self.gist, 420)}"
cause: Until its requests succeed, the node is missing from the cluster or NotReady.
messages: [self]
affects:
- "machine.host() ? machine.node() : null"
blames:
- "self.text.matches('anonymous|Unauthorized') ? seen('CertificateSigningRequest.certificates.k8s.io').filter(c, !c.status.conditions) : null"
remedy:
- text: From the host, check that the internal API name resolves and answers. If the request is refused as anonymous, look for a pending CSR.
  command: oc get csr
