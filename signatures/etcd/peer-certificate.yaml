version: 1
id: etcd.peer-certificate
about: etcd keeps refusing a peer or client over its certificate.
severity: error
eachLine:
  from: etcd
  match: '(?:rejected connection|prober detected unhealthy status|health check for peer).*(?P<problem>x509: certificate (?:has expired or is not yet valid|signed by unknown authority|is valid for [^"]+)|tls: \S+ does not match any of DNSNames)'
where: countWithin(self, '20m') >= 3
with:
  expired: self.problem.contains('expired')
  report:
    text: operatorFaults(operators('etcd'))
    match: '(?P<member>\S+) (?:is unhealthy|has not started)'
  member: report.member
when: operatorFaults(operators('etcd')) || source(self).is('Ready', 'False')
subject: "report ? get('Pod', 'openshift-etcd', 'etcd-' + report.member).or(source(self)) : source(self)"
group: all
title: etcd members refuse each other's certificates
summary: "${self.log.pod} keeps failing TLS handshakes${? while ${report.member} is down}: ${self.problem}."
cause: >-
  ${if expired}A certificate was not rotated in time, or a clock is wrong.${else if self.problem.contains('unknown authority')}A member holds
  certificates from another signer, as after a restore.${else}The IP address of a node changed, and its peer certificate still names the old
  one.${end}
evidence: self
remedy:
- text: Rule out the clock on each control-plane node. If one is wrong, correct it and stop here, since the certificates are sound.
  command: oc debug node/${member.or(self.log.pod.extract('^etcd-(.+)'))} -- chroot /host chronyc tracking
  if: expired
- text: Compare the nodes' addresses with the certificates in the etcd-peer Secrets. Replace only a member whose certificate is wrong.
  command: oc get nodes -l node-role.kubernetes.io/master -o wide
- do: keepMember
  if: member && !replaceable
- do: replaceMember
  with: {healthy: healthyMember}
  if: replaceable
affects:
- operators('etcd')
- ref('Namespace', 'openshift-etcd').pods()
references:
- https://github.com/etcd-io/etcd/blob/c34dc7ee0048fd2bcc44d50beff002e5e8069b69/client/pkg/transport/listener_tls.go
