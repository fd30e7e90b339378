version: 1
id: node.clock-skew
about: A Ready node dates its lease minutes apart from the other nodes, so its clock is wrong.
severity: warning
each: Node
where: self.is('Ready', 'True')
with:
  leases: list('Lease', 'kube-node-lease').filter(l, get('Node', l.name).is('Ready', 'True') && l.spec.renewTime)
  usual: leases.map(l, time(l.spec.renewTime)).sort()[size(leases) / 2]
  own: get('Lease', 'kube-node-lease', self.name).or(null).spec.renewTime
  skew: time(own) - usual
  upset: >-
    seen(self.pods()).filter(p, seen(p.logErrors()).exists(e,
      e.text.matches('(?i)not yet valid|before issued|in the future|too ?skewed|clock (?:skew|drift)|signature expired|token.{0,20}expired|\\b(?:nbf|iat)\\b')))
# A kubelet renews its lease every ten seconds. Were it really late, the node would not be Ready.
when: own && size(seen(leases)) >= 3 && (skew > '2m' || skew < '-2m')
title: The clock of ${self.name} is ${skew} ${if skew > '0s'}ahead${else}behind${end}
summary: >-
  ${self} is Ready, but dates its lease ${time(own)}, where most nodes have ${usual}. ${?Pods there log errors of time: ${upset.take(3)}.}
cause: The host does not reach its time servers, or its hypervisor sets the clock. Tokens and certificates then look expired, or not yet valid.
variants:
- name: harmful
  when: upset
  severity: error
evidence: [own, "upset.take(2).map(p, p.logErrors().first())"]
explains: [common.nodes-differ, server.keeps-failing, workload.pod-not-ready, workload.crash-loop, class.certificate-invalid, class.unauthorized]
affects: upset
blames: self.host()
remedy:
- text: See whether the host reaches a time source, and mend its chrony configuration or the firewall.
  command: oc debug node/${self.name} -- chroot /host chronyc -n sources
- text: Check that the leases agree again.
  command: oc get leases -n kube-node-lease -o custom-columns=NODE:.metadata.name,RENEWED:.spec.renewTime
