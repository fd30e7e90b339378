version: 1
id: api.authentication-flood
about: The API server keeps rejecting client certificates.
layer: health
severity: warning
eachLine:
  logs: {namespace: openshift-kube-apiserver|openshift-apiserver|openshift-oauth-apiserver}
  match: 'Unable to authenticate the request.*(?P<problem>x509: certificate (?:has expired or is not yet valid|signed by unknown authority))'
where: countWithin(self, '15m') >= 12
group: ${self.problem}
title: The API server keeps rejecting client certificates
summary: >-
  ${source(self)} logged "Unable to authenticate the request" ${countWithin(self, '15m')} times in the last 15 minutes: ${self.gist}
cause: A kubelet or another client presents a certificate that has expired or comes from a rotated CA. It often follows a long shutdown.
evidence: self
remedy:
- text: Look for nodes that wait for a new certificate.
  command: oc get csr
- text: Renew the kubeconfig of any other client that holds an old certificate.
blames: list('Node').filter(n, !n.is('Ready', 'True'))
