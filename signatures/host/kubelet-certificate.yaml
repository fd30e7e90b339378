version: 1
id: host.kubelet-certificate
about: The kubelet's client certificate has expired or is refused.
layer: health
severity: error
priority: 45
eachLine:
  from: kubelet
  match:
  - 'bootstrap client certificate (?:in \S+ )?is expired'
  - '[Cc]urrent (?:client )?certificate (?:is|has) expired'
  - 'No valid client certificate is found'
with:
  back:
    from: kubelet
    of: machine
    match: [Successfully registered node, Node was previously registered]
    where: it.time > self.time
  refused:
    from: kubelet
    of: machine
    match:
    - 'User "system:anonymous" cannot'
    - '(?:register node|node status|lease).*Unauthorized'
    where: persists(it, '15m')
  expiry:
    from: kubelet
    of: machine
    match: 'bootstrap client certificate (?:in \S+ )?is expired'
when: "!machine.node().is('Ready', 'True') && (persists(self, '1h') || refused)"
recovered: back
title: The kubelet's client certificate has expired on ${machine.name}
summary: "The kubelet logs: ${abridge(expiry.first().or(self).gist, 300)}. ${?The API server refuses it: ${abridge(refused.first().gist, 260)}}"
cause: >-
  The certificate was not renewed in time, as when a host is off for long. The node stays NotReady until the CSR for a new one is
  approved.
explains: [service-down, host.kubelet-start]
blames:
- list('CertificateSigningRequest.certificates.k8s.io').filter(c, !c.status.conditions)
remedy:
- text: Find the node's pending CSR.
  command: oc get csr
- text: Check its requester and approve it with oc adm certificate approve. Do the same for the serving CSR that follows.
