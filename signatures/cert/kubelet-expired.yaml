version: 1
id: cert.kubelet-expired
about: A node is not ready because the client certificate of its kubelet has expired.
severity: error
each: Node
where: self.is('Ready', 'Unknown')
with:
  logged:
    from: kubelet
    of: self
    match:
    - 'bootstrap client certificate (?:in \S+ )?is expired'
    - '[Cc]urrent (?:client )?certificate (?:is|has) expired'
    where: "!it.time || it.time > time(self.condition('Ready')) - duration('1h')"
  line: seen(logged).first()
when: line
group: expired
title: The kubelet certificate of ${self.name} has expired
summary: "${members.map(n, n.name)} stopped posting node status and is NotReady. The kubelet logs: ${line.gist}"
cause: The node was off or cut off when its client certificate was due for renewal. It now asks for a new one, and that CSR needs approval by hand.
evidence: [line, "self.condition('Ready')"]
explains: [node.not-ready, host.kubelet-certificate, host.kubelet-registration]
collect: ["list('CertificateSigningRequest')"]
remedy:
- text: Find the node's pending client CSR, verify it and approve it with oc adm certificate approve; then do the same for its serving CSR.
  command: oc get csr
