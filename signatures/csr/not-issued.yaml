version: 1
id: csr.not-issued
about: An approved request for a kubelet certificate is not signed.
layer: health
severity: error
each: CertificateSigningRequest
where: self.status.conditions && !self.status.certificate && self.spec.signerName.contains('kubelet')
with:
  failed: self.condition('Failed')
  approved: self.condition('Approved')
  # Cleaning tools strip status.certificate, so its absence needs support.
  believable: >-
    list('CertificateSigningRequest').exists(r, r.status.certificate) || operatorFaults(operators('kube-controller-manager')) || seen(ref('Namespace',
    'openshift-kube-controller-manager').pods()).exists(p, p.status.phase == 'Running' && !p.is('Ready', 'True'))
when: failed || age(approved) > '10m' && believable
group: ${self.spec.signerName}
since: failed.or(approved)
title: Approved kubelet certificates are not issued
summary: "${plural(size(members), 'CSR')} for ${self.spec.signerName}, such as ${self.name} from ${self.spec.username}, got approval but no certificate. ${failed.message}"
cause: kube-controller-manager signs these requests. It is down, its signer has expired, or it refuses the request.
evidence: [failed, approved]
messages: [failed]
blames: ["ref('Namespace', 'openshift-kube-controller-manager')"]
collect: ["list('Pod', 'openshift-kube-controller-manager')"]
remedy:
- text: Check the controller manager and its signer.
  command: >-
    ${if plainKubernetes()}oc get pods -n kube-system -l component=kube-controller-manager${else}oc get pods -n openshift-kube-controller-manager; oc get
    secret csr-signer -n openshift-kube-controller-manager${end}
